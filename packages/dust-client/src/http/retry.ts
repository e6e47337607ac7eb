import { backoffDelay, sleep } from "@dustbridge/mcp-core/backoff";
import { hasCode } from "../errors.ts";
import type { Settings } from "../options.ts";

const AFTER_FAULT = { firstMs: 200, maxMs: 5_000 };
const AFTER_RATE_LIMIT = { firstMs: 1_000, maxMs: 15_000 };

/**
 * Repeats `attempt` while it fails in a way that is known to have done nothing. ky's own retry would not
 * cover a reply that breaks off, nor give rate limits a budget of their own.
 */
export async function withRetries<T>(
  attempt: () => Promise<T>,
  { maxRetries, maxRateLimitWaitMs }: Settings,
  signal: AbortSignal | undefined,
): Promise<T> {
  let faults = 0;
  let limits = 0;
  let waitLeftMs = maxRateLimitWaitMs;

  function delayAfter(error: unknown): number | undefined {
    if (hasCode(error, "unavailable")) {
      return ++faults <= maxRetries ? backoffDelay(faults, AFTER_FAULT) : undefined;
    }
    if (!hasCode(error, "rate_limited") || waitLeftMs <= 0) return undefined;
    // Coming back sooner than Dust asked would only be refused again.
    if (error.retryAfterMs !== undefined && error.retryAfterMs > waitLeftMs) return undefined;
    const delay = Math.min(waitLeftMs, error.retryAfterMs ?? backoffDelay(++limits, AFTER_RATE_LIMIT));
    waitLeftMs -= delay;
    return delay;
  }

  for (;;) {
    signal?.throwIfAborted();
    try {
      return await attempt();
    } catch (error) {
      signal?.throwIfAborted();
      const delay = delayAfter(error);
      if (delay === undefined) throw error;
      await sleep(delay, signal);
    }
  }
}
