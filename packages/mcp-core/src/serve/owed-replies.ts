/** Container runtimes commonly kill a process 30 s after asking it to stop. */
const LONGEST_DRAIN_MS = 25_000;

/** A subscription is a request that stays open for good, so a drain must not wait for it. */
export const SUBSCRIPTION_METHOD = "subscriptions/listen";

/** The requests that a drain has to wait for. */
export class OwedReplies<Key> {
  readonly #keys = new Set<Key>();
  #onSettled?: () => void;

  owe(key: Key): void {
    this.#keys.add(key);
  }

  settle(key: Key): void {
    this.#keys.delete(key);
    if (this.#keys.size === 0) this.#onSettled?.();
  }

  /** Resolves when nothing is owed, or when waiting longer would get the process killed. */
  settled(): Promise<void> {
    if (this.#keys.size === 0) return Promise.resolve();
    return new Promise((resolve) => {
      this.#onSettled = resolve;
      setTimeout(resolve, LONGEST_DRAIN_MS).unref();
    });
  }
}
