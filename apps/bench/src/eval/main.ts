import { messageOf } from "@dustbridge/mcp-core/errors";
import type { Candidate, Outcome } from "./candidate.ts";
import { readOptions } from "./options.ts";
import { progressLine, report } from "./report.ts";

const { endpoint, tasks, concurrency } = readOptions();
// Eliza takes seconds to load, which a mistyped option should not wait for.
const { startCandidate } = await import("./candidate.ts");

const waiting = [...tasks];
const outcomes: Outcome[] = [];
await runTasks();

outcomes.sort((a, b) => tasks.indexOf(a.task) - tasks.indexOf(b.task));
if (outcomes.length > 0) console.log(`\n${report(outcomes)}`);
const unscored = tasks.filter((task) => !outcomes.some((outcome) => outcome.task === task));
if (unscored.length > 0) console.error(`Not scored: ${unscored.map(({ id }) => id).join(" ")}`);
// The host leaves timers running. Writes to a pipe are flushed first.
process.stdout.write("", () => process.exit(unscored.length > 0 ? 1 : 0));

async function runTasks(): Promise<void> {
  await using resources = new AsyncDisposableStack();
  const candidates: Candidate[] = [];
  while (candidates.length < Math.min(concurrency, tasks.length)) {
    candidates.push(await startCandidate(endpoint, resources));
  }
  await Promise.all(candidates.map(work));
}

/** A candidate whose endpoint fails takes no more tasks. */
async function work(candidate: Candidate): Promise<void> {
  try {
    for (let task = waiting.shift(); task; task = waiting.shift()) {
      const outcome = await candidate(task);
      outcomes.push(outcome);
      console.log(progressLine(outcome));
    }
  } catch (error) {
    console.error(messageOf(error));
  }
}
