import { cutMiddle } from "@dustbridge/mcp-core/content";
import { ACCEPTED, DECLINED, type Reading, readFormReply } from "./answers/form-reply.ts";
import { agrees, readVerdict, splitNumber, type Verdict } from "./answers/verdict.ts";
import { advance, answerQuestion, dropQueue, record } from "./calls.ts";
import type { Change } from "./change.ts";
import type { Speech } from "./events.ts";
import { awaitsConsent, type Job, mayAnswer, mayApprove, needsAgreement, type Request } from "./room.ts";

/** When a message settles something. Code decides this, before any model has seen the message. */

const LATER_MESSAGES = { most: 30, chars: 4000 };

/** A message, less the number of the job or request that it names. */
interface Words extends Speech {
  verdict?: Verdict;
  number?: string;
}

type Waiting = Job & { request: Request };

export function hear(change: Change, speech: Speech): void {
  const { room, effects } = change;
  const owed = speech.isMuted ? [] : room.owed;
  effects.unshift(...owed.map(({ since, ...message }) => ({ type: "resend" as const, message, since })));
  room.owed = room.owed.slice(owed.length);
  const hasNews = effects.length > 0;
  if (hasNews) change.noteSpeaking();
  const before = new Set(room.jobs.map(({ request }) => request));

  const words = wordsOf(change, speech);
  const isTaken = speech.to !== "someone_else" && settle(change, words, hasNews);
  if (isTaken) effects.push({ type: "take_message" });
  else if (speech.to !== "someone_else" && !agrees(words.verdict)) passToJobs(change, speech);

  for (const job of room.jobs) {
    const { request } = job;
    if (request?.delivery === "unsent" && !speech.isMuted) change.show(job);
    else if (request && before.has(request))
      request.heardFrom = [...new Set([...request.heardFrom, speech.speaker.id])];
  }
}

/** The platform's Reply on a request names it as its number does. */
function wordsOf({ room }: Change, speech: Speech): Words {
  const { inReplyTo = "" } = speech;
  const repliedTo = room.jobs.find(({ request }) => request?.messageIds.includes(inReplyTo))?.request;
  const split = splitNumber(speech.text);
  const known = [...room.pastNumbers, ...room.jobs.flatMap(({ numbers }) => numbers)];
  // Left to the planner, an agreement with a mistyped number would be answered as if it had counted.
  const isMistyped =
    agrees(split && readVerdict(split.text)) &&
    room.jobs.some((job) => awaitsConsent(job) && mayAnswer(speech.speaker, job));
  const { text, number } =
    split && (known.includes(split.number) || isMistyped)
      ? split
      : { text: speech.text, number: repliedTo?.number };
  return { ...speech, text, number, verdict: readVerdict(text) };
}

/** Whether the message was for the plugin. `hasNews` is that the room is just being told how something ended. */
function settle(change: Change, words: Words, hasNews: boolean): boolean {
  const { number, verdict } = words;
  if (verdict === "stop") return stop(change, words) || hasNews;
  const waiting = change.room.jobs
    .filter((job): job is Waiting => job.request !== undefined)
    .filter(({ request }) => number === undefined || request.number === number)
    .sort(({ request: a }, { request: b }) => latestFirst(a, b));
  if (waiting.some((job) => answer(change, job, words))) return true;
  if (!verdict) return false;
  if (hasNews) return true;
  if (number && waiting.length === 0) {
    change.tell({ about: "not_open", number });
    return true;
  }
  const isTrying = (job: Waiting): boolean =>
    !mayAnswer(words.speaker, job) && (!!number || (job.request.isLastWord && isForAgent(job, words)));
  if (verdict === "continue" || !waiting.some(isTrying)) return false;
  change.tell({ about: "not_entitled", person: words.speaker });
  return true;
}

function latestFirst(a: Request, b: Request): number {
  return Number(b.isLastWord) - Number(a.isLastWord) || (b.shownAt ?? 0) - (a.shownAt ?? 0);
}

function stop(change: Change, { speaker, number, sentAt }: Words): boolean {
  if (!number) {
    change.room.lastStop = { by: speaker.id, at: sentAt };
    return change.stopJobsOf(speaker.id);
  }
  const job = change.job(number);
  if (!job) change.tell({ about: "not_open", number });
  else if (job.requester.id === speaker.id || speaker.standing === "operator")
    change.end(job, { why: "stopped" });
  else change.tell({ about: "not_entitled", person: speaker });
  return true;
}

/** Whether the message answers this job's request, well or badly. */
function answer(change: Change, job: Waiting, words: Words): boolean {
  const reading = read(job, words);
  if (!reading) return false;
  const declines = "result" in reading && reading.result.action !== "accept";
  if (declines) return decline(change, job, words);

  // A question that takes "yes" for an answer was a consent after all.
  const isAgreement = awaitsConsent(job) || agrees(words.verdict);
  if (isAgreement && !counts(job, words)) {
    const isMeant = isForAgent(job, words);
    if (isMeant) change.show(job);
    return isMeant;
  }
  if (!wasSeen(job, words)) return false;
  if ("problem" in reading) change.show(job, reading.problem);
  else if (job.request.kind !== "question") agree(change, job, words);
  else if (isAgreement && !mayApprove(words.speaker, job.requester))
    change.tell({ about: "not_entitled", person: words.speaker });
  else answerQuestion(change, job, reading.result);
  return true;
}

function read(job: Waiting, { text, verdict, speaker }: Words): Reading | undefined {
  const { kind } = job.request;
  const [question] = job.questions;
  const isRequester = speaker.id === job.requester.id;
  // A requester may take back what they may not approve.
  if (!mayAnswer(speaker, job)) return isRequester && verdict === "no" ? DECLINED : undefined;
  if (kind === "question" && question) return readFormReply(text, question, { anyTextCounts: isRequester });
  if (verdict === "no") return DECLINED;
  return agrees(verdict) || (verdict === "continue" && kind === "continuation") ? ACCEPTED : undefined;
}

/** The rule for agreements: one that names the request always counts, and a bare one only right after it. */
function counts(job: Waiting, words: Words): boolean {
  if (!wasSeen(job, words)) return false;
  return !!words.number || (isRightAfter(job, words) && isForAgent(job, words) && words.to !== "earlier");
}

function wasSeen({ request: { shownAt } }: Waiting, { number, sentAt }: Words): boolean {
  return shownAt !== undefined && (!!number || sentAt >= shownAt);
}

/** The person's first message since the request, which is still the last thing that the agent said. */
function isRightAfter({ request }: Waiting, { speaker }: Words): boolean {
  return request.delivery === "sent" && request.isLastWord && !request.heardFrom.includes(speaker.id);
}

function isForAgent({ request, requester }: Waiting, { to, speaker, number }: Words): boolean {
  return !!number || to !== "room" || (speaker.id === requester.id && request.heardFrom.length === 0);
}

/** A refusal does no harm, so it counts if it is either addressed to the agent or right after the request. */
function decline(change: Change, job: Waiting, words: Words): boolean {
  if (!isForAgent(job, words) && !isRightAfter(job, words)) return false;
  if (job.request.kind === "question") answerQuestion(change, job, { action: "decline" });
  else change.end(job, { why: "declined" });
  return true;
}

function agree(change: Change, job: Job, { speaker: { id: by }, verdict }: Words): void {
  const grantable = job.queue.filter((call) => needsAgreement(call) && call.gate?.isGrantable);
  if (verdict === "always") change.effects.push({ type: "grant", person: by, calls: grantable });
  if (verdict === "all")
    job.allowed = [...job.allowed, ...grantable.map(({ call }) => ({ server: call.server, by }))];
  if (job.request?.kind === "continuation") job.stepLimit = job.steps + job.limits.maxSteps;
  job.queue = job.queue.map((call) =>
    needsAgreement(call) ? { ...call, approval: { by, how: "yes" } } : call,
  );
  job.request = undefined;
  advance(change, job);
}

/** What a requester says later may correct or call off their jobs, so the model reads it before more is done. */
function passToJobs({ room }: Change, { speaker, text }: Speech): void {
  for (const job of room.jobs) {
    if (job.requester.id !== speaker.id || !text) continue;
    // Someone else said `yes to all` to the job as it was, and not to whatever its requester makes of it.
    job.allowed = job.allowed.filter(({ by }) => by === speaker.id);
    if (job.history.filter(({ type }) => type === "message").length < LATER_MESSAGES.most)
      record(job, { type: "message", text: cutMiddle(text, LATER_MESSAGES.chars) });
    // Even approved calls: "wait, not that one" must not depend on the planner.
    if (job.request?.kind !== "approval") dropQueue(job, "message");
  }
}
