import { isDeepStrictEqual } from "node:util";
import { isReadOnly } from "../approvals/rules.ts";
import type { McpService } from "../eliza/service/mcp-service.ts";
import type { Call, Outcome } from "../storage/records.ts";

/** A step's calls, less those that the model repeats by mistake. */
export function withoutSlips(
  service: McpService,
  outcomes: readonly Outcome[],
  calls: readonly Call[],
): Call[] {
  const isTwin = (call: Call, at: number): boolean =>
    !isReadOnly(service, call) && calls.slice(0, at).some((other) => isDeepStrictEqual(call, other));
  return calls.filter((call, at) => !isTwin(call, at) && !hasHadItsRun(service, outcomes, call));
}

/**
 * Another change makes a call new again, as in "on", "off", "on". Until then a read may be repeated, to poll
 * for an answer, and anything else gets one more try after a plain failure. No person is asked twice.
 */
function hasHadItsRun(service: McpService, outcomes: readonly Outcome[], call: Call): boolean {
  const isSame = (earlier: Outcome): boolean => isDeepStrictEqual(call, earlier.call);
  if (outcomes.some((earlier) => earlier.final && isSame(earlier))) return true;
  const change = outcomes.findLast((earlier) => !isSame(earlier) && !isReadOnly(service, earlier.call));
  // From the start of that change's step: a call made beside it did not come before it.
  const runs = outcomes.slice(change?.sentAfter).filter(isSame);
  if (runs.some(({ decided }) => decided)) return true;
  return !isReadOnly(service, call) && (runs.length > 1 || runs.some(({ ok }) => ok));
}
