import { cutMiddle } from "@dustbridge/mcp-core/content";
import { fence } from "../../prompt/quoting.ts";
import { type FinishedCall, labelOf } from "../../room/room.ts";
import { namesOf } from "./text.ts";

/** How code accounts for a job's calls. Work that was done must not go untold. */

/** Characters. The whole fits one message on Discord. */
const PLAIN = { whole: 1800, label: 80, earlier: 200 };
const MOST_RESULTS_SHOWN = 3;
const UNFINISHED = "I got no further, so part of what you asked may be left undone.";
const NO_TOOL = "I found no suitable tool for that, or could not work out how to call it.";

export function usedSoFar(finished: readonly FinishedCall[]): string {
  const done = finished.filter(({ outcome }) => outcome.ok);
  const failed = finished.filter(({ outcome }) => !outcome.ok && !outcome.mayHaveRun);
  const unsure = finished.filter(({ outcome }) => outcome.mayHaveRun);
  return [
    done.length > 0 && `So far I have used ${namesOf(done)}.`,
    failed.length > 0 && `${namesOf(failed)} failed.`,
    unsure.length > 0 && `${namesOf(unsure)} broke off, and may have taken effect.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function ranUnderAllowance(finished: readonly FinishedCall[]): string {
  const calls = finished.filter(({ approval }) => approval?.how === "yes to all");
  return calls.length > 0 ? `Under "yes to all" I ran ${namesOf(calls)}.` : "";
}

/** For when no model will word a reply: the latest results as they are. */
export function plainReport(
  finished: readonly FinishedCall[],
  reason = finished.length > 0 ? UNFINISHED : NO_TOOL,
): string {
  const earlier = finished.slice(0, -MOST_RESULTS_SHOWN);
  const shown = finished.slice(earlier.length);
  const names = new Set(
    earlier.map(({ call, outcome }) => `${labelOf(call)}${outcome.ok ? "" : " (failed)"}`),
  );
  const opening = names.size > 0 ? cutMiddle(`Earlier calls: ${[...names].join(", ")}`, PLAIN.earlier) : "";
  const share = Math.floor((PLAIN.whole - opening.length - reason.length) / shown.length);
  const results = shown.map((call) => rawResult(call, share - "\n\n".length));
  return [opening, ...results, reason].filter(Boolean).join("\n");
}

function rawResult({ call, outcome: { ok, text } }: FinishedCall, budget: number): string {
  const heading = `${cutMiddle(labelOf(call), PLAIN.label)} ${ok ? "gave" : "failed"}:\n`;
  // A fence is longer than any run of backticks inside it.
  const room = budget - heading.length - "````\n\n````".length;
  return heading + fence(cutMiddle(text.replace(/`{4,}/g, "```"), room));
}
