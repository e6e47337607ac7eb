import { count, countTable } from "../report/findings.ts";
import { HANG_AFTER_MS } from "./connect.ts";
import { CALL_WAIT_MS } from "./oracle.ts";
import type { FaultPlan, FaultResult } from "./run-faults.ts";

function countBreaches({ breaches }: FaultResult): Record<string, number> {
  return Object.fromEntries(Object.entries(breaches).map(([name, questions]) => [name, questions.length]));
}

/** The method and the result, as paragraphs of Markdown. */
export function describeFaultRun(plan: FaultPlan, result: FaultResult, proxy: string): string[] {
  const { questions, answered, followUps, continuations, failures, strikes, restarts } = result;
  const struck = Object.entries(strikes).map(([name, hits]) => `${count(hits)} ${name}`);
  return [
    `${plan.callers} callers, half of them on the older MCP SDK, put ${count(questions)} questions to two replicas ` +
      `of the built server behind ${proxy}, set up as in [deployment](deployment.md#behind-nginx). The replicas got ` +
      `SIGTERM in turn, ${restarts} times. Dust was the emulator, with ${new Intl.ListFormat("en-GB").format(struck)}.`,
    "Each answer follows from its question and conversation, so its text, every draft and its citation are compared " +
      "with the right ones, and its ids with the emulator's list of runs. A caller asks again only when a failure " +
      `tells it to. The server waits ${CALL_WAIT_MS / 1000} s in a call, and a call hangs if it takes ` +
      `${HANG_AFTER_MS / 1000} s. The seed fixes the questions and answers; which request a fault strikes also ` +
      "depends on timing.",
    countTable("Must be 0", countBreaches(result)),
    `${count(answered)} questions were answered. ${count(followUps.crossed)} of ${count(followUps.all)} follow-ups ` +
      `and ${count(continuations.crossed)} of ${count(continuations.all)} \`get_answer\` calls were served by the ` +
      "other replica. A question that may have started is never sent again, so it stays unanswered.",
    countTable("Failed calls, by the reason that they gave", failures),
  ];
}
