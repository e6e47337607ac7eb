import { abortable } from "./abortable.ts";

export interface Cache<T> {
  get(signal?: AbortSignal): Promise<T>;
  refresh(signal?: AbortSignal): Promise<T>;
}

const LIFETIME_MS = 60_000;

/** Callers share one load, so no caller's signal may abort it. A failure is not kept. */
export function createCache<T>(
  load: () => Promise<T>,
  isWorthKeeping: (value: T) => boolean = () => true,
): Cache<T> {
  let loading: Promise<T> | undefined;
  let kept: { value: T; expiresAt: number } | undefined;

  async function refresh(signal?: AbortSignal): Promise<T> {
    signal?.throwIfAborted();
    loading ??= load()
      .then((value) => {
        kept = isWorthKeeping(value) ? { value, expiresAt: Date.now() + LIFETIME_MS } : undefined;
        return value;
      })
      .finally(() => {
        loading = undefined;
      });
    return abortable(loading, signal);
  }

  return {
    refresh,
    get: async (signal) => (kept && kept.expiresAt > Date.now() ? kept.value : refresh(signal)),
  };
}
