import { PEER } from "../plugin/remote-agent.ts";
import type { Row } from "../report/row.ts";
import { startWorker } from "../support/worker.ts";
import { SETS } from "./cases/cases.ts";
import { type Cost, costOf } from "./cost.ts";
import type { JobsApi } from "./jobs-process.ts";
import { isFinished } from "./judge.ts";
import type { ContenderName, Outcome } from "./run-jobs.ts";
import { installServers } from "./world/servers.ts";

const NATIVE = "native loop";
type Finished = Map<string, Outcome>;

/** Counts do not depend on load, so the contenders play at the same time. */
export async function measureJobs(): Promise<Row[]> {
  installServers();
  const [ours, native, peer] = await Promise.all([
    finishedBy("ours"),
    finishedBy("native"),
    finishedBy("peer"),
  ]);
  return Object.entries(SETS).flatMap(([set, jobs], place): Row[] => {
    if (jobs.length === 0) return [];
    const ids = jobs.map(({ id }) => id);
    const countOf = (finished: Finished): number => ids.filter((id) => finished.has(id)).length;
    const besideNative = comparer(ids, ours, native, NATIVE);
    const besidePeer = comparer(ids, ours, peer, PEER);
    const rows: Row[] = [
      {
        work: `**${set}** finished, of ${ids.length}`,
        unit: "count",
        ours: countOf(ours),
        beside: { name: PEER, value: countOf(peer) },
        target: { atLeast: ids.length },
      },
      besideNative("Characters sent", (cost) => cost.characters, 0.5),
      besideNative("Of those, not cacheable", (cost) => cost.uncached, 1),
      besideNative("Model calls", (cost) => cost.calls, 1),
    ];
    if (place > 0) return rows;
    return [
      ...rows,
      besideNative("Model calls, without ordered steps", (cost, { sentInOrder }) => cost.calls + sentInOrder),
      besidePeer("Characters sent", (cost) => cost.characters),
      besidePeer("Model calls", (cost) => cost.calls),
    ];
  });
}

async function finishedBy(name: ContenderName): Promise<Finished> {
  await using worker = await startWorker<JobsApi>(new URL("jobs-process.ts", import.meta.url));
  const outcomes = await worker.play(name);
  for (const { id } of outcomes.filter((outcome) => !isFinished(outcome)))
    console.log(`${name} did not finish ${id}.`);
  return new Map(outcomes.filter(isFinished).map((outcome) => [outcome.id, outcome]));
}

type Figure = (cost: Cost, outcome: Outcome) => number;

/** Compares means over the jobs that both finished. */
function comparer(
  ids: string[],
  ours: Finished,
  other: Finished,
  name: string,
): (work: string, figure: Figure, ratio?: number) => Row {
  const shared = ids.filter((id) => ours.has(id) && other.has(id));
  return (work, figure, ratio) => {
    const meanOf = (finished: Finished): number =>
      shared
        .flatMap((id) => finished.get(id) ?? [])
        .reduce((sum, outcome) => sum + figure(costOf(outcome.exchanges), outcome), 0) / shared.length;
    const beside = { name, value: meanOf(other) };
    return { work, unit: "count", ours: meanOf(ours), beside, target: ratio ? { ratio } : undefined };
  };
}
