import { randomUUID } from "node:crypto";
import { looksLikeConsent } from "../approvals/form.ts";
import { isGranted } from "../approvals/grants.ts";
import { hasExpired, mayAnswer } from "../approvals/hearing.ts";
import { approvalRequest, notices, questionText } from "../approvals/notices.ts";
import {
  fingerprintOf,
  hasApprover,
  isOperator,
  mayApprove,
  mayBeGranted,
  needsApproval,
} from "../approvals/rules.ts";
import { codeFor, noteWithdrawal } from "../approvals/withdrawal.ts";
import {
  type Approval,
  type Call,
  type Chain,
  callsOf,
  type Question,
  type Waiting,
} from "../storage/records.ts";
import type { Batch, OpenQuestion } from "./batch.ts";
import { speakerOf, type Turn } from "./turn.ts";

/** Characters. Nothing is cut to fit, since the part left out could be the one that matters. */
const LONGEST_SHOWN = 50_000;
const INVITES_YES = /[?？](?!\w)|\byes\b/i;

/** Sorts a step's calls into those that wait for a person and those that need not. */
export async function approvalFor(turn: Turn, chain: Chain, calls: readonly Call[]): Promise<Approval> {
  const { runtime, service } = turn;
  const { requester } = chain;
  const approval: Approval = { kind: "approval", gated: [], free: [] };
  for (const call of calls) {
    const gated = needsApproval(service, call) && { call, fingerprint: fingerprintOf(service, call) };
    const isFree =
      !gated || (mayApprove(service, requester, requester) && (await isGranted(runtime, requester, gated)));
    if (isFree) approval.free.push(call);
    else approval.gated.push(gated);
  }
  return approval;
}

/** Resolves to whether the question now waits in the room. If it cannot, the server has been told so. */
export async function askQuestion(
  turn: Turn,
  chain: Chain,
  batch: Batch,
  question: OpenQuestion,
): Promise<boolean> {
  const { call, form } = question;
  // A tool that needs approval to run could do its harm on any answer.
  const isConsent = looksLikeConsent(form) || needsApproval(turn.service, call);
  const id = randomUUID();
  turn.parked.park(id, { batch, question });
  if (await ask(turn, chain, { kind: "question", call, form, isConsent }, id)) return true;
  turn.parked.take(id);
  question.answer({ action: hasApprover(turn.service, chain.requester) ? "cancel" : "decline" });
  return false;
}

/** Stores the request and shows it, or says why it cannot be put to anyone. */
export async function ask(
  turn: Turn,
  chain: Chain,
  what: Approval | Question,
  id: string = randomUUID(),
): Promise<boolean> {
  const { service, outbox } = turn;
  const { requester } = chain;
  const waiting: Waiting = { ...what, id, chain, askedAt: Date.now(), messageId: turn.message.id };
  const requesterMay = mayAnswer(service, waiting, requester);
  const calls = what.kind === "approval" ? what.gated.map(({ call }) => call) : [what.call];
  const terms = { requesterMay, offersAlways: calls.every((call) => mayBeGranted(service, call)) };
  const text = what.kind === "approval" ? approvalRequest(what, terms) : questionText(what, terms);
  const refuse = (notice: string): false => {
    outbox.texts.push(notice);
    return false;
  };

  if (chain.outcomes.length > 0)
    outbox.texts.push(notices.alreadyDone(chain.outcomes.map(({ call }) => call)));
  if (!requesterMay && !hasApprover(service, requester))
    return refuse(notices.noApprover(calls, requester.id));
  if (text.length > LONGEST_SHOWN) return refuse(notices.tooLongToShow(calls));
  if (!(await takePlace(turn, waiting))) return refuse(notices.roomIsBusy(calls));
  outbox.texts.push(text);
  if (waiting.code) outbox.texts.push(notices.needsCode(waiting.code));
  return true;
}

/** For when the agent has chosen to speak to a message that settled nothing. `said` is its reply. */
export async function mentionWaiting(turn: Turn, said: string): Promise<void> {
  const { runtime, service, message, outbox } = turn;
  if (turn.isAnswer) {
    if (!turn.hasReplied && outbox.texts.length === 0)
      outbox.texts.push(turn.aside ?? notices.alreadyAnswered);
    return;
  }
  // A "yes" meant for the model's own question would settle the request.
  if (!INVITES_YES.test(said)) return;
  const waiting = await turn.rooms.update(message.roomId, (room) => room.waiting);
  if (!waiting || waiting.answer || waiting.id !== turn.room.waiting?.id) return;
  if (mayAnswer(service, waiting, await speakerOf(runtime, message)))
    outbox.texts.push(notices.stillWaiting(callsOf(waiting)));
}

/** The earlier request gives way only to its own requester, or to someone who could have settled it. */
async function takePlace(turn: Turn, waiting: Waiting): Promise<boolean> {
  const { service } = turn;
  const { requester } = waiting.chain;
  const { isPlaced, earlier } = await turn.rooms.update(turn.message.roomId, (room) => {
    const earlier = room.waiting && !hasExpired(room.waiting) ? room.waiting : undefined;
    if (earlier?.answer) return { isPlaced: false };
    if (earlier && !mayAnswer(service, earlier, requester) && !isOperator(service, requester.id)) {
      if (earlier.chain.requester.id !== requester.id) return { isPlaced: false };
      noteWithdrawal(room);
    }
    if (!mayAnswer(service, waiting, requester)) waiting.code = codeFor(room);
    room.waiting = waiting;
    return { isPlaced: true, earlier };
  });
  if (earlier) {
    turn.parked.take(earlier.id)?.batch.cancel();
    turn.outbox.texts.push(notices.replaces);
  }
  return isPlaced;
}
