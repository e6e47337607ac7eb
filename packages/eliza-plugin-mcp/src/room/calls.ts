import type { ElicitResult } from "@dustbridge/mcp-core/hub";
import type { Change } from "./change.ts";
import {
  finishedCalls,
  type HistoryEntry,
  type Job,
  needsAgreement,
  type Outcome,
  type PlannedCall,
  type Question,
  type RunningCall,
} from "./room.ts";
import { addTraces, traceOf } from "./traces.ts";

/** How a step's calls go from its queue to its history, and what their servers ask on the way. */

/** Does whatever comes next for a job: ask a person, start calls, wait for them, or ask the model. */
export function advance(change: Change, job: Job): void {
  const [question] = job.questions;
  if (job.request || (!question && job.running.length > 0)) return;
  const isGated = job.queue.some(needsAgreement);
  if (question?.isConsent && !job.hasApprover) refuseQuestion(change, job, "no_approver");
  else if (question) change.ask(job, "question");
  else if (isGated && !job.hasApprover) change.end(job, { why: "no_approver" });
  else if (isGated) change.ask(job, "approval");
  else if (job.queue.length > 0) startCalls(change, job);
  else change.effects.push({ type: "think", job, last: whyLast(job) });
}

function whyLast({ steps, stepLimit, failedSteps, limits }: Job): "failures" | "limit" | undefined {
  if (failedSteps > limits.maxRetries) return "failures";
  return steps + 1 >= stepLimit ? "limit" : undefined;
}

/** The next change alone, or the next reads together. */
function startCalls(change: Change, job: Job): void {
  const firstChange = job.queue.findIndex(({ isReadOnly }) => !isReadOnly);
  const count = firstChange < 0 ? job.queue.length : Math.max(firstChange, 1);
  job.running = job.queue.slice(0, count).map((call) => ({ ...call, id: change.newId() }));
  job.queue = job.queue.slice(count);
  change.effects.push({ type: "call", job, calls: job.running });
}

/** Recorded at once, and in the room even if its job is gone. */
export function endCall(change: Change, call: RunningCall, outcome: Outcome): void {
  const { room } = change;
  room.traces = addTraces(room.traces, [traceOf(call, outcome, change.now)]);
  for (const job of room.jobs) {
    const own = job.running.find(({ id }) => id === call.id);
    if (!own) continue;
    job.running = without(job.running, [own]);
    job.files = [...job.files, ...outcome.files];
    record(job, { type: "call", ...own, outcome, step: job.steps });
    withdraw(job, ({ callId }) => callId === call.id);
    if (!own.isReadOnly) tellEarlierJobs(change, job, own, outcome);
    if (!outcome.ok || own.answer === "refused") dropQueue(job, "failure");
    advance(change, job);
  }
}

/** The planner and a job both read what its requester writes meanwhile, and only one of them is to act on it. */
function tellEarlierJobs({ room }: Change, later: Job, call: RunningCall, outcome: Outcome): void {
  for (const job of room.jobs.slice(0, room.jobs.indexOf(later))) {
    const hasMadeIt = finishedCalls(job).some(({ id }) => id === call.id);
    if (job.requester.id === later.requester.id && !hasMadeIt)
      record(job, { type: "elsewhere", ...call, outcome: { ...outcome, text: "" }, step: job.steps });
  }
}

/** After a restart, only tasks can be picked up. Anything else may have run, and is never sent again. */
export function resume(change: Change, job: Job): void {
  if (job.running.length === 0 || job.running.some(({ task }) => !task)) {
    change.end(job, { why: "restarted" });
    return;
  }
  // The server asks again.
  withdraw(job, () => true);
  const resumed = change.effects.flatMap((effect) => (effect.type === "call" ? effect.calls : []));
  const calls = job.running.filter(({ id }) => !resumed.some((call) => call.id === id));
  change.effects.push({ type: "call", job, calls });
}

export function takeQuestion(change: Change, question: Question): void {
  const job = change.room.jobs.find(({ running }) => running.some(({ id }) => id === question.callId));
  if (!job) {
    change.effects.push({ type: "answer", questionId: question.id, result: { action: "cancel" } });
    return;
  }
  job.questions = [...job.questions, question];
  advance(change, job);
}

/** Gives the server the answer to the job's first question. */
export function answerQuestion(change: Change, job: Job, result: ElicitResult): void {
  const [question] = job.questions;
  if (!question) return;
  const answer = result.action === "accept" ? "accepted" : "refused";
  job.running = job.running.map((call) =>
    call.id === question.callId && call.answer !== "refused" ? { ...call, answer } : call,
  );
  withdraw(job, (other) => other === question);
  change.effects.push({ type: "answer", questionId: question.id, result });
  advance(change, job);
}

export function refuseQuestion(change: Change, job: Job, why: "no_approver" | "unshowable"): void {
  const asker = job.running.find(({ id }) => id === job.questions[0]?.callId);
  if (asker) change.tell({ about: "question_refused", job, call: asker.call, why });
  answerQuestion(change, job, { action: why === "no_approver" ? "decline" : "cancel" });
}

/** Drops the questions that match, and the request if it showed one of them. */
export function withdraw(job: Job, matches: (question: Question) => boolean): boolean {
  const gone = job.questions.filter(matches);
  if (job.request?.kind === "question" && gone[0] === job.questions[0]) job.request = undefined;
  job.questions = without(job.questions, gone);
  return gone.length > 0;
}

export function dropQueue(job: Job, why: "failure" | "message"): void {
  skip(job, why, job.queue);
  job.queue = [];
}

export function record(job: Job, ...entries: HistoryEntry[]): void {
  job.history = [...job.history, ...entries];
}

export function skip(
  job: Job,
  why: Extract<HistoryEntry, { type: "skipped" }>["why"],
  calls: readonly PlannedCall[],
): void {
  if (calls.length > 0) record(job, { type: "skipped", why, calls: calls.map(({ call }) => call) });
}

export function without<Item>(items: readonly Item[], dropped: readonly Item[]): Item[] {
  return items.filter((item) => !dropped.includes(item));
}
