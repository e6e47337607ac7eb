import { PEER } from "../plugin/remote-agent.ts";
import type { Row } from "../report/row.ts";
import { startWorker } from "../support/worker.ts";
import { SETS } from "./cases/cases.ts";
import { type Cost, costOf, totalOf } from "./cost.ts";
import type { Job } from "./job.ts";
import type { JobsApi } from "./jobs-process.ts";
import { isFinished } from "./judge.ts";
import type { ContenderName, Outcome } from "./run-jobs.ts";
import { installServers } from "./world/servers.ts";

const FIGURES: [figure: keyof Cost, label: string, target: number][] = [
  ["characters", "Characters sent", 0.5],
  ["uncached", "Of those, not cacheable", 1],
  ["calls", "Model calls", 1],
];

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
    const countOf = (finished: Finished): number => jobs.filter(({ id }) => finished.has(id)).length;
    const finished: Row = {
      work: `**${set}** finished, of ${jobs.length}`,
      unit: "count",
      ours: countOf(ours),
      beside: { name: PEER, value: countOf(peer) },
      target: { atLeast: jobs.length },
    };
    const besideNative = compare(jobs, ours, native, "native loop");
    const besidePeer = place === 0 ? compare(jobs, ours, peer, PEER) : [];
    return [finished, ...besideNative, ...besidePeer.map((row) => ({ ...row, target: undefined }))];
  });
}

type Finished = Map<string, Outcome>;

async function finishedBy(name: ContenderName): Promise<Finished> {
  await using worker = await startWorker<JobsApi>(new URL("jobs-process.ts", import.meta.url));
  const outcomes = await worker.play(name);
  const failed = outcomes.filter((outcome) => !isFinished(outcome)).map(({ id }) => id);
  const inOrder = outcomes.reduce((sum, { sentInOrder }) => sum + sentInOrder, 0);
  console.log(
    `${name}: ${inOrder} calls shared a step with one that they follow. Not finished: ${failed.join(" ") || "none"}`,
  );
  return new Map(outcomes.filter(isFinished).map((outcome) => [outcome.id, outcome]));
}

/** Means over the jobs that both finished. */
function compare(jobs: Job[], ours: Finished, other: Finished, name: string): Row[] {
  const shared = jobs.filter(({ id }) => ours.has(id) && other.has(id));
  const meanOf = (finished: Finished, figure: keyof Cost): number =>
    totalOf(shared.map(({ id }) => costOf(finished.get(id)?.exchanges ?? [])))[figure] / shared.length;
  return FIGURES.map(([figure, work, ratio]) => ({
    work,
    unit: "count",
    ours: meanOf(ours, figure),
    beside: { name, value: meanOf(other, figure) },
    target: { ratio },
  }));
}
