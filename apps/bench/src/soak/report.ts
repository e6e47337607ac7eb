import { count, countTable } from "../faults/findings.ts";
import { formatFigure } from "../report/row.ts";
import { countVerdicts, judge, type Reading, type Verdict, WOBBLE } from "./judge.ts";
import type { SoakPlan, SoakResult } from "./run-soak.ts";

const megabytes = (bytes: number): string => formatFigure(bytes / 1e6, "MB");

/** The method and the result, as paragraphs of Markdown. */
export function describeSoak(plan: SoakPlan, result: SoakResult): string[] {
  const { verdicts, readings, kills, hostCacheBytes } = result;
  const turns = (verdict: Verdict): string => count(countVerdicts(verdicts, verdict));
  return [
    `The built plugin took ${count(verdicts.length)} turns in ${plan.rooms} rooms at once, on the real Eliza runtime ` +
      "with a scripted model. Of its four servers one is never killed, and may never fail. The others got SIGKILL " +
      `${kills} times, around the moment of a call: one on stdio, one on HTTP, and one that ignores the end of its ` +
      `input behind \`sh -c\`. ${turns("result")} replies held the right result, ${turns("approval request")} asked ` +
      `for approval, and ${turns("failure reported")} reported a killed server's failure.`,
    "Readings are of the whole process at rest, so each is an upper bound on the plugin's share. The host's two stores " +
      "are left out: its database lies outside the JavaScript heap, and its state cache, which took " +
      `${megabytes(hostCacheBytes)} in all, is emptied before each reading. A gain runs from the first reading to the ` +
      `last, and counts beyond ${megabytes(WOBBLE.heapBytes)}, ${WOBBLE.descriptors} descriptors and ` +
      `${WOBBLE.listeners} listeners, by which readings can differ without a leak.`,
    countTable("Must be 0", judge(result)),
    [
      "| After turn | Heap | Descriptors (sockets, pipes, files) | Listeners | Processes |",
      "|--:|--:|--:|--:|--:|",
      ...readings.map(readingRow),
    ].join("\n"),
  ];
}

function readingRow({ turns, heapBytes, descriptors, listeners, processes }: Reading): string {
  return `| ${[count(turns), megabytes(heapBytes), descriptors, listeners, processes].join(" | ")} |`;
}
