import { backoffDelay, sleep } from "../../backoff.ts";
import { RECONNECT_BACKOFF } from "../limits.ts";
import { Pulse } from "../waiting.ts";
import type { ListName } from "./list-kinds.ts";

/** The lists of one connection that are due to be read. One that keeps failing never delays another. */
export class StaleLists {
  readonly #signal: AbortSignal;
  readonly #due = new Set<ListName>();
  readonly #postponed = new Set<ListName>();
  readonly #marked = new Pulse();
  #retries = 0;

  constructor(signal: AbortSignal) {
    this.#signal = signal;
  }

  mark(names: ListName[]): void {
    for (const name of names) this.#due.add(name);
    this.#marked.fire();
  }

  retryLater(names: ListName[]): void {
    for (const name of names.filter((failed) => !this.#postponed.has(failed))) {
      this.#postponed.add(name);
      const retry = (): void => {
        this.#postponed.delete(name);
        this.mark([name]);
      };
      sleep(backoffDelay(++this.#retries, RECONNECT_BACKOFF), this.#signal).then(retry, () => {});
    }
  }

  /** Waits until a list is due. Rejects when the signal fires. */
  async take(): Promise<ListName[]> {
    while (this.#due.size === 0) await this.#marked.next(this.#signal);
    const names = [...this.#due];
    this.#due.clear();
    return names;
  }
}
