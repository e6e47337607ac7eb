import type { FinishedCall, PlannedCall } from "./room.ts";

/** A step's calls, less those that the model repeats by mistake. */
export function dropRepeats(finished: readonly FinishedCall[], calls: readonly PlannedCall[]): PlannedCall[] {
  let lastChange: PlannedCall | undefined;
  return calls.filter((call) => {
    if (isBarred(finished, call)) return false;
    const isRepeat = lastChange ? lastChange.key === call.key : isDone(finished, call);
    if (!isRepeat && !call.isReadOnly) lastChange = call;
    return !isRepeat;
  });
}

/** It may have run unseen, or a person refused its question. */
function isBarred(finished: readonly FinishedCall[], { key }: PlannedCall): boolean {
  return finished.some((run) => run.key === key && (run.outcome.mayHaveRun || run.answer === "refused"));
}

/**
 * Another change makes a call new again, as in "on", "off", "on". Until then a read may be repeated, to poll
 * for an answer, and anything else gets one more try after a plain failure. No person is asked twice.
 */
function isDone(finished: readonly FinishedCall[], { key, isReadOnly }: PlannedCall): boolean {
  const change = finished.findLast((run) => run.key !== key && !run.isReadOnly);
  // From the start of that change's step, so that a step which is sent again whole is a repeat.
  const runs = finished.filter((run) => run.key === key && run.step >= (change?.step ?? 0));
  if (runs.some(({ approval, answer }) => approval?.how === "yes" || answer)) return true;
  return !isReadOnly && (runs.length > 1 || runs.some(({ outcome }) => outcome.ok));
}
