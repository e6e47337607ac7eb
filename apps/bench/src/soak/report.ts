import { count, countTable } from "../report/findings.ts";
import { formatFigure } from "../report/row.ts";
import { countVerdicts, judge, type Reading, type Verdict, WOBBLE } from "./judge.ts";
import type { SoakPlan, SoakResult } from "./run-soak.ts";

const megabytes = (bytes: number): string => formatFigure(bytes / 1e6, "MB");

/** The method and the result, as paragraphs of Markdown. */
export function describeSoak(plan: SoakPlan, result: SoakResult): string[] {
  const { verdicts, readings, kills } = result;
  const turns = (verdict: Verdict): string => count(countVerdicts(verdicts, verdict));
  return [
    `The built plugin took ${count(verdicts.length)} turns in ${plan.rooms} rooms at once, on the real Eliza runtime ` +
      "with a scripted model. Of its four servers one is never killed, and may never fail. The others got SIGKILL " +
      `${kills} times, around the moment of a call: one on stdio with the older protocol, one on HTTP, and one that ignores the end of its ` +
      `input behind \`sh -c\`. ${turns("result")} replies held the right result, ${turns("approval request")} asked ` +
      `for approval, and ${turns("failure reported")} reported a killed server's failure.`,
    "Readings are taken at rest. The plugin's memory comes from a heap snapshot: it is all the data that only the " +
      "plugin and its MCP client keep alive. That leaves out the host's state cache and database, which grow with " +
      "every message. Descriptors and listeners are those of the whole process. A gain runs from the first reading " +
      `to the last, and counts beyond ${megabytes(WOBBLE.ownBytes)}, ${WOBBLE.descriptors} descriptors and ` +
      `${WOBBLE.listeners} listeners, by which readings can differ without a leak.`,
    countTable("Must be 0", judge(result)),
    [
      "| After turn | The plugin's memory | Descriptors (sockets, pipes, files) | Listeners | Processes |",
      "|--:|--:|--:|--:|--:|",
      ...readings.map(readingRow),
    ].join("\n"),
  ];
}

function readingRow({ turns, ownBytes, descriptors, listeners, processes }: Reading): string {
  return `| ${[count(turns), megabytes(ownBytes), descriptors, listeners, processes].join(" | ")} |`;
}
