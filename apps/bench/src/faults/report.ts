import { count, countTable } from "../report/findings.ts";
import { HANG_AFTER_MS } from "./connect.ts";
import type { FaultPlan, FaultResult } from "./run-faults.ts";

function countBreaches({ breaches }: FaultResult): Record<string, number> {
  return Object.fromEntries(Object.entries(breaches).map(([name, questions]) => [name, questions.length]));
}

/** The method and the result, as paragraphs of Markdown. */
export function describeFaultRun(plan: FaultPlan, result: FaultResult, proxy: string): string[] {
  const { questions, answered, followUps, continuations, strangerCalls, failures, restarts } = result;
  const list = (counts: Record<string, number>, write: (name: string, times: string) => string): string =>
    new Intl.ListFormat("en-GB").format(
      Object.entries(counts).map(([name, times]) => write(name, count(times))),
    );
  return [
    `${plan.callers} OAuth subjects, half on the older MCP SDK, put ${count(questions)} questions to two replicas ` +
      `[behind ${proxy}](deployment.md#behind-nginx), which got SIGTERM ${restarts} times. Dust was the emulator, ` +
      `with ${list(result.faults, (name, times) => `${times} ${name}`)}. Every answer, draft and citation is ` +
      `compared with the right one. A call hangs if it takes ${HANG_AFTER_MS / 1000} s.`,
    countTable("Must be 0", countBreaches(result)),
    `${count(answered)} questions were answered and ${count(questions - answered)} were not: one that may have ` +
      `started is never sent again. ${count(followUps.moved + continuations.moved)} follow-ups and waits went to ` +
      `the other replica. Of ${count(strangerCalls.all)} calls with another subject's ids, ` +
      `${count(strangerCalls.refused)} were refused; any others met a fault first.`,
    `Failed calls gave these reasons: ${list(failures, (name, times) => `${name} (${times})`) || "none failed"}.`,
  ];
}
