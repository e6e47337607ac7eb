import { abortable } from "../abortable.ts";

/** Waits for `work` to end, well or badly, but no longer than `ms`. Tells whether it did. */
export function endsWithin(ms: number, work: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms, false);
    const end = (): void => {
      clearTimeout(timer);
      resolve(true);
    };
    work.then(end, end);
  });
}

/** Lets any number of callers wait for the next time that something happens. */
export class Notifier {
  readonly #waiters = new Set<() => void>();

  fire(): void {
    for (const wake of [...this.#waiters]) wake();
  }

  async next(signal?: AbortSignal): Promise<void> {
    const { promise, resolve } = Promise.withResolvers<void>();
    this.#waiters.add(resolve);
    try {
      await abortable(promise, signal);
    } finally {
      this.#waiters.delete(resolve);
    }
  }
}

export function inSeconds(ms: number): string {
  return `${Math.round(ms / 100) / 10} s`;
}
