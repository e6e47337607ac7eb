import { CallError } from "../errors.ts";

/** The calls that are following a run: it caps their number, and ends their waits at shutdown. */
export class WaitingRoom {
  readonly #seats = new Set<AbortController>();
  readonly #capacity: number;
  readonly #shutdown: AbortSignal;

  constructor(capacity: number, shutdown: AbortSignal) {
    this.#capacity = capacity;
    this.#shutdown = shutdown;
    shutdown.addEventListener("abort", () => {
      for (const seat of this.#seats) seat.abort();
    });
  }

  /** Throws if a further call should not begin. */
  checkVacancy(): void {
    const cure = "Nothing was sent to Dust, so make the same call again shortly.";
    if (this.#shutdown.aborted) throw new CallError("busy", `The server is shutting down. ${cure}`);
    if (this.#seats.size >= this.#capacity) {
      throw new CallError("busy", `The server is at its limit of ${this.#capacity} runs in flight. ${cure}`);
    }
  }

  /** Gives `wait` a signal that aborts with `signal`, or at shutdown. */
  async seat<Result>(signal: AbortSignal, wait: (leave: AbortSignal) => Promise<Result>): Promise<Result> {
    const seat = new AbortController();
    if (signal.aborted || this.#shutdown.aborted) seat.abort();
    signal.addEventListener("abort", () => seat.abort());
    this.#seats.add(seat);
    try {
      return await wait(seat.signal);
    } finally {
      this.#seats.delete(seat);
    }
  }
}
