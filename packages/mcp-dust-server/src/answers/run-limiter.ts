import { CallError } from "../errors.ts";

/** The calls that are following a run: it caps their number, and ends their waits at shutdown. */
export class RunLimiter {
  readonly #waits = new Set<AbortController>();
  readonly #capacity: number;
  readonly #shutdown: AbortSignal;

  constructor(capacity: number, shutdown: AbortSignal) {
    this.#capacity = capacity;
    this.#shutdown = shutdown;
    shutdown.addEventListener("abort", () => {
      for (const waiting of this.#waits) waiting.abort();
    });
  }

  /** Throws if a further call should not begin. */
  checkCapacity(): void {
    const cure = "Nothing was sent to Dust, so make the same call again shortly.";
    if (this.#shutdown.aborted) throw new CallError("busy", `The server is shutting down. ${cure}`);
    if (this.#waits.size >= this.#capacity) {
      throw new CallError("busy", `The server is at its limit of ${this.#capacity} runs in flight. ${cure}`);
    }
  }

  /** Gives `wait` a signal that aborts with `signal`, or at shutdown. */
  async hold<Result>(signal: AbortSignal, wait: (leave: AbortSignal) => Promise<Result>): Promise<Result> {
    const waiting = new AbortController();
    if (signal.aborted || this.#shutdown.aborted) waiting.abort();
    signal.addEventListener("abort", () => waiting.abort());
    this.#waits.add(waiting);
    try {
      return await wait(waiting.signal);
    } finally {
      this.#waits.delete(waiting);
    }
  }
}
