import { backoffDelay } from "@dustbridge/mcp-core/backoff";
import type { DustError } from "../errors.ts";
import type { Settings } from "../options.ts";

const AFTER_FAULT = { firstMs: 200, maxMs: 5_000 };
const AFTER_RATE_LIMIT = { firstMs: 1_000, maxMs: 15_000 };

/** How long to wait before trying again, or undefined to give up. */
export type RetryPolicy = (failure: DustError) => number | undefined;

/** For one request. Faults are counted, and rate limits have a budget of time. No other failure is repeated. */
export function createRetryPolicy(limits: Pick<Settings, "maxRetries" | "maxRateLimitWaitMs">): RetryPolicy {
  let faults = 0;
  let refusals = 0;
  let waitLeftMs = limits.maxRateLimitWaitMs;

  return ({ code, retryAfterMs }) => {
    if (code === "unavailable")
      return ++faults <= limits.maxRetries ? backoffDelay(faults, AFTER_FAULT) : undefined;
    // Coming back sooner than Dust asked would only be refused again.
    if (code !== "rate_limited" || waitLeftMs <= 0 || (retryAfterMs ?? 0) > waitLeftMs) return undefined;
    const delay = retryAfterMs ?? Math.min(waitLeftMs, backoffDelay(++refusals, AFTER_RATE_LIMIT));
    waitLeftMs -= delay;
    return delay;
  };
}
