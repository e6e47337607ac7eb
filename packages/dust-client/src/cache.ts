import { abortable } from "@dustbridge/mcp-core/waiting";

export interface Cache<T> {
  get(signal?: AbortSignal): Promise<T>;
  refresh(signal?: AbortSignal): Promise<T>;
}

const LIFETIME_MS = 60_000;

/** Callers share one load, which stops when the last of them gives up. A failure is not kept. */
export function createCache<T>(
  load: (signal: AbortSignal) => Promise<T>,
  isWorthKeeping: (value: T) => boolean = () => true,
): Cache<T> {
  let loading: { value: Promise<T>; stop: AbortController; waiters: number } | undefined;
  let kept: { value: T; expiresAt: number } | undefined;

  async function refresh(signal?: AbortSignal): Promise<T> {
    signal?.throwIfAborted();
    const stop = new AbortController();
    loading ??= { value: load(stop.signal), stop, waiters: 0 };
    const shared = loading;
    shared.waiters++;
    try {
      const value = await abortable(shared.value, signal);
      kept = isWorthKeeping(value) ? { value, expiresAt: Date.now() + LIFETIME_MS } : undefined;
      return value;
    } finally {
      if (--shared.waiters === 0) {
        shared.stop.abort();
        loading = undefined;
      }
    }
  }

  return {
    refresh,
    get: async (signal) => (kept && kept.expiresAt > Date.now() ? kept.value : refresh(signal)),
  };
}
