export interface DustEvent {
  type: string;
  [field: string]: unknown;
}

export interface StoredEvent {
  type: string;
  ms: number;
  sequence: number;
  /** `{eventId, data}`, frozen when it was published. */
  json: string;
}

export const END_OF_STREAM = "end-of-stream";

/** Stands in for the Redis stream behind each of Dust's event routes. */
export class EventLog {
  readonly #retentionMs: number;
  readonly #listeners = new Set<(event: StoredEvent) => void>();
  #events: StoredEvent[] = [];
  #latest = { ms: 0, sequence: 0 };

  constructor(retentionMs: number) {
    this.#retentionMs = retentionMs;
  }

  publish(data: DustEvent): StoredEvent {
    this.#expire();
    const ms = Math.max(Date.now(), this.#latest.ms);
    const sequence = ms === this.#latest.ms ? this.#latest.sequence + 1 : 0;
    const event = {
      type: data.type,
      ms,
      sequence,
      json: JSON.stringify({ eventId: `${ms}-${sequence}`, data }),
    };
    this.#latest = event;
    this.#events.push(event);
    for (const listener of this.#listeners) listener(event);
    return event;
  }

  /** Up to `count` stored events that follow `lastEventId`, which need not be stored any longer. */
  after(lastEventId: string, count: number): StoredEvent[] {
    this.#expire();
    const [ms = 0, sequence = 0] = lastEventId.split("-").map(Number);
    let low = 0;
    for (let high = this.#events.length; low < high; ) {
      const middle = (low + high) >>> 1;
      const event = this.#events[middle] as StoredEvent;
      if ((event.ms - ms || event.sequence - sequence) > 0) high = middle;
      else low = middle + 1;
    }
    return this.#events.slice(low, low + count);
  }

  remove(event: StoredEvent): void {
    const index = this.#events.lastIndexOf(event);
    if (index >= 0) this.#events.splice(index, 1);
  }

  /** Returns a function that unsubscribes. */
  subscribe(listener: (event: StoredEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #expire(): void {
    if (Date.now() - this.#latest.ms > this.#retentionMs) this.#events = [];
  }
}
