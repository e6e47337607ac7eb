import { advance, record, skip, without } from "./calls.ts";
import type { Change } from "./change.ts";
import type { EventOf, Move } from "./events.ts";
import { dropRepeats } from "./repeats.ts";
import {
  finishedCalls,
  type Job,
  needsAgreement,
  newJob,
  type PlannedCall,
  readEntries,
  type StepFailure,
} from "./room.ts";

/** What becomes of a model's move: the planner's starts a job, and each step's carries it on. */

const MOST_JOBS = { person: 10, room: 100 };
const REPEAT: StepFailure = {
  problem: "That call has had its outcome. Do not repeat it: go on, or write your reply.",
  isRepeat: true,
};

export function start(change: Change, { job: fields, move, newsSince }: EventOf<"started">): void {
  const { room } = change;
  const { id } = fields.requester;
  // The person said stop while the planner was still at this message.
  if (room.lastStop?.by === id && room.lastStop.at > fields.startedAt) return;
  const hasStopped = move?.stop && change.stopJobsOf(id);
  if (move?.stop && !asksForWork(move)) {
    if (!hasStopped) change.tell({ about: "nothing_to_stop" });
    return;
  }
  if (move && isUnderWay(change, id, newsSince, move.calls)) return;
  if (move) withdrawAmended(change, id, move.calls);
  const own = room.jobs.filter(({ requester }) => requester.id === id);
  if (own.length >= MOST_JOBS.person || room.jobs.length >= MOST_JOBS.room) {
    change.tell({ about: "too_many_jobs" });
    return;
  }
  const job = newJob(change.newNumber(), fields);
  room.jobs = [...room.jobs, job];
  if (move) apply(change, job, move);
  else advance(change, job);
}

/** The planner often sends a call again when asked "are you there?". That is the same job, and no new one. */
function isUnderWay(
  change: Change,
  personId: string,
  newsSince: number,
  calls: readonly PlannedCall[],
): boolean {
  const { jobs, traces } = change.room;
  const covers = (keys: readonly (string | undefined)[]): boolean =>
    calls.length > 0 && calls.every(({ key }) => keys.includes(key));
  const twin = jobs.find((job) => {
    const changes = job.request ? [] : finishedCalls(job).filter(({ isReadOnly }) => !isReadOnly);
    const isShared = job.requester.id === personId || job.request !== undefined;
    const asksForLess = job.queue.some((call) => needsAgreement(call) && !isAmong(calls, call));
    if (!isShared || (job.request?.kind === "approval" && asksForLess)) return false;
    return covers([...job.queue, ...job.running, ...changes].map(({ key }) => key));
  });
  if (twin?.request) change.show(twin);
  else if (twin) change.tell({ about: "still_running", job: twin });
  // Its job ended while the planner thought, so the answer has just been given.
  const justEnded = traces.filter(({ at, ok }) => ok && at > newsSince).map(({ call }) => call?.key);
  return twin !== undefined || (calls.some(({ isReadOnly }) => !isReadOnly) && covers(justEnded));
}

/** "Only the first" or "and that one too". Left open, the earlier request could run the same change again. */
function withdrawAmended(change: Change, personId: string, calls: readonly PlannedCall[]): void {
  for (const job of change.room.jobs) {
    if (job.requester.id !== personId || job.request?.kind !== "approval") continue;
    if (job.queue.some((call) => !call.isReadOnly && isAmong(calls, call)))
      change.end(job, { why: "replaced" });
  }
}

function isAmong(calls: readonly PlannedCall[], { key }: PlannedCall): boolean {
  return calls.some((call) => call.key === key);
}

function asksForWork({ calls, reads, search, failure }: Move): boolean {
  return calls.length + reads.length > 0 || Boolean(search ?? failure);
}

export function plan(change: Change, job: Job, { seen, excerpts, tools, move }: EventOf<"planned">): void {
  const isOvertaken = job.history.slice(seen).some(({ type }) => type === "message");
  job.history = job.history.toSpliced(seen, 0, ...readEntries(excerpts), { type: "step", tools });
  job.steps++;
  if (move.stop) change.stopJobsOf(job.requester.id, asksForWork(move) ? job : undefined);
  if (move.stop && !asksForWork(move)) return;
  if (isOvertaken) skip(job, "message", move.calls);
  apply(change, job, isOvertaken ? { ...move, calls: [] } : move);
}

function apply(change: Change, job: Job, move: Move): void {
  if (move.barred) {
    change.end(job, { why: "barred", server: move.barred });
    return;
  }
  job.shown = [...job.shown, ...move.shown];
  job.reads = move.reads;
  if (move.search) record(job, { type: "search", ...move.search });

  const made = job.history.filter((entry) => entry.type === "call" || entry.type === "elsewhere");
  const fresh = dropRepeats(made, move.calls);
  const failure = move.failure ?? (fresh.length === 0 && move.calls.length > 0 ? REPEAT : undefined);
  const isStuck = failure?.isRepeat && job.failure?.isRepeat;
  job.failure = failure;
  // The planner's own attempt does not count toward `maxRetries`.
  job.failedSteps = failure && job.steps > 1 ? job.failedSteps + 1 : 0;
  if (failure) record(job, { type: "problem", text: failure.problem });
  else skip(job, "repeat", without(move.calls, fresh));
  if (!join(change, job, fresh)) job.queue = fresh.map((call) => withAllowance(job, call));
  if (isStuck) change.effects.push({ type: "think", job, last: "stuck" });
  else advance(change, job);
}

/** A call that is already running in the room is waited for, and not sent again. */
function join(change: Change, job: Job, calls: readonly PlannedCall[]): boolean {
  const running = new Map(change.room.jobs.flatMap((other) => other.running).map((call) => [call.key, call]));
  job.running = [...new Set(calls.flatMap(({ key }) => running.get(key) ?? []))];
  if (job.running.length === 0) return false;
  skip(
    job,
    "joined",
    calls.filter(({ key }) => !running.has(key)),
  );
  return true;
}

function withAllowance(job: Job, call: PlannedCall): PlannedCall {
  const allowance = job.allowed.find(({ server }) => server === call.call.server);
  return allowance && needsAgreement(call) && call.gate?.isGrantable
    ? { ...call, approval: { by: allowance.by, how: "yes to all" } }
    : call;
}
