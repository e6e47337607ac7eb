import { WAIT_MS } from "../approvals/notices.ts";
import type { Batch, OpenQuestion } from "./batch.ts";

export interface Parked {
  batch: Batch;
  question: OpenQuestion;
}

/** Calls that are still open on their servers while a person thinks. Each is cancelled when its time is up. */
export class ParkedCalls {
  readonly #byId = new Map<string, Parked & { timer: NodeJS.Timeout }>();

  park(id: string, parked: Parked): void {
    const timer = setTimeout(() => this.take(id)?.batch.cancel(), WAIT_MS).unref();
    this.#byId.set(id, { ...parked, timer });
  }

  take(id: string): Parked | undefined {
    const parked = this.#byId.get(id);
    this.#byId.delete(id);
    clearTimeout(parked?.timer);
    return parked;
  }
}
