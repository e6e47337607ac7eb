import { grant } from "../approvals/grants.ts";
import { notices } from "../approvals/notices.ts";
import { fingerprintOf, mayApprove, mayBeGranted, mayUse } from "../approvals/rules.ts";
import {
  type Answer,
  type Approval,
  type Chain,
  callsOf,
  labelOf,
  type Question,
  type Waiting,
} from "../storage/records.ts";
import { awaitServers } from "./startup.ts";
import { follow, type StepEnd, startCalls } from "./step.ts";
import type { Turn } from "./turn.ts";

/**
 * Acts on the request that this turn's message answered. The request leaves the database before anything is
 * sent, so neither a second reply nor a restart can send it twice.
 */
export async function settle(turn: Turn): Promise<{ chain: Chain; end: StepEnd } | undefined> {
  const { rooms, message, process, answered } = turn;
  if (!answered) return undefined;
  const waiting = await rooms.update(message.roomId, (room) => {
    const { waiting } = room;
    if (waiting?.id !== answered || !waiting.answer) return undefined;
    room.waiting = undefined;
    room.running.push({ id: waiting.id, process, labels: callsOf(waiting).map(labelOf) });
    return { ...waiting, answer: waiting.answer };
  });
  if (!waiting) return undefined;
  try {
    const end = await (waiting.kind === "approval" ? runApproved(turn, waiting) : passAnswer(turn, waiting));
    return { chain: waiting.chain, end };
  } finally {
    await rooms.update(message.roomId, (room) => {
      room.running = room.running.filter(({ id }) => id !== waiting.id);
    });
  }
}

type Answered<Kind> = Waiting & Kind & { answer: Answer };

function stop(turn: Turn, notice: string): StepEnd {
  turn.outbox.texts.push(notice);
  return "stopped";
}

async function runApproved(turn: Turn, approval: Answered<Approval>): Promise<StepEnd> {
  const { runtime, service } = turn;
  const { answer, chain, gated } = approval;
  const calls = callsOf(approval);
  if (answer.result.action !== "accept") return stop(turn, notices.declined(calls));

  await awaitServers(
    service,
    calls.map(({ server }) => server),
  );
  // A restart since the asking may have brought other settings, or another tool under the same name.
  const stillHolds =
    mayApprove(service, answer.by, chain.requester) &&
    calls.every(({ server }) => mayUse(service, server, chain.requester.id)) &&
    gated.every(({ call, fingerprint }) => fingerprintOf(service, call) === fingerprint);
  if (!stillHolds) return stop(turn, notices.changed(calls));
  const lasting = answer.always ? gated.filter(({ call }) => mayBeGranted(service, call)) : [];
  for (const tool of lasting) await grant(runtime, answer.by, tool);
  return follow(turn, chain, startCalls(turn, calls), { isDecided: true });
}

async function passAnswer(turn: Turn, { id, call, chain, answer }: Answered<Question>): Promise<StepEnd> {
  const parked = turn.parked.take(id);
  if (!parked) return stop(turn, notices.callIsGone(call));
  parked.question.answer(answer.result);
  return follow(turn, chain, parked.batch, { isDecided: true });
}
