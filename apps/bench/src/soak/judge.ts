import type { Gauges } from "./gauges.ts";
import type { Turn } from "./turns.ts";
import { STEADY, stampOf } from "./turns.ts";

/** Readings at rest differ by less than this: a connection may linger, and each server keeps its last error. */
export const WOBBLE: Gauges = { heapBytes: 2_000_000, descriptors: 3, listeners: 20 };

export interface TurnRecord {
  turn: Turn;
  /** All that the agent sent in the turn. */
  reply: string;
}

export type Verdict = "result" | "approval request" | "failure reported" | "no reply" | "wrong reply";

export interface Reading extends Gauges {
  turns: number;
  /** That the plugin has started, directly or not. */
  processes: number;
}

export interface SoakEvidence {
  verdicts: Verdict[];
  /** Taken at rest: the first after the warm-up, and the last after the final turn. */
  readings: Reading[];
  /** Once the agent has stopped. */
  leftoverProcesses: number;
}

/** Each figure must be 0. */
export function judge({ verdicts, readings, leftoverProcesses }: SoakEvidence): Record<string, number> {
  const growth = (gauge: keyof Reading, wobble = 0): number =>
    Math.max(0, (readings.at(-1)?.[gauge] ?? Number.NaN) - (readings[0]?.[gauge] ?? Number.NaN) - wobble);
  return {
    "Turns without a reply": countVerdicts(verdicts, "no reply"),
    "Wrong replies": countVerdicts(verdicts, "wrong reply"),
    "Processes left after `stop()`": leftoverProcesses,
    "Processes gained": growth("processes"),
    "Descriptors gained": growth("descriptors", WOBBLE.descriptors),
    "Listeners gained": growth("listeners", WOBBLE.listeners),
    "Bytes gained": growth("heapBytes", WOBBLE.heapBytes),
  };
}

export function countVerdicts(verdicts: readonly Verdict[], wanted: Verdict): number {
  return verdicts.filter((verdict) => verdict === wanted).length;
}

export function verdictOn({ turn: { kind, server, ticket }, reply }: TurnRecord): Verdict {
  if (!reply.trim()) return "no reply";
  const stamps = reply.match(/stamp-\w+/g) ?? [];
  const isAboutTicket = reply.includes(`"${ticket}"`);
  if (stamps.length > 0) {
    return kind !== "ask" && stamps.join() === stampOf(server, ticket) ? "result" : "wrong reply";
  }
  if (kind === "ask")
    return isAboutTicket && reply.includes("needs approval") ? "approval request" : "wrong reply";
  // Another server's death must never cost the steady one a call.
  return server !== STEADY && isAboutTicket && reply.includes(" failed:")
    ? "failure reported"
    : "wrong reply";
}
