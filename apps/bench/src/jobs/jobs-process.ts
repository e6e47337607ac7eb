/** Plays every job through one contender. Each needs a process of its own, since Eliza's state is global. */
import { serveParent } from "../support/worker.ts";
import { JOBS } from "./cases/cases.ts";
import { type ContenderName, type Outcome, runJobs } from "./run-jobs.ts";

const api = {
  async play(name: ContenderName): Promise<Outcome[]> {
    const outcomes: Outcome[] = [];
    for await (const outcome of runJobs(name, JOBS)) outcomes.push(outcome);
    return outcomes;
  },
};

export type JobsApi = typeof api;

serveParent(api);
