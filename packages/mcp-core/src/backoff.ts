/** A longer timer fires at once. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface Backoff {
  firstMs: number;
  maxMs: number;
}

/** The wait before retry number `attempt` (from 1). It doubles each time, and its upper half is random. */
export function backoffDelay(attempt: number, { firstMs, maxMs }: Backoff): number {
  const ceiling = Math.min(maxMs, firstMs * 2 ** (attempt - 1));
  return ceiling * (0.5 + Math.random() / 2);
}

/** Rejects with the signal's reason when aborted. Uses web APIs only, for dust-client's sake. */
export function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = (): void => {
      clearTimeout(timer);
      reject(signal?.reason);
    };
    const timer = setTimeout(() => {
      signal?.removeEventListener("abort", abort);
      resolve();
    }, ms);
    signal?.addEventListener("abort", abort, { once: true });
  });
}
