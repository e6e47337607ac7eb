import type { McpService } from "../eliza/service/mcp-service.ts";
import { callsOf, type Person, type RoomRecord, type Waiting } from "../storage/records.ts";
import { type Reading, readFormReply } from "./form-reply.ts";
import { notices, WAIT_MS } from "./notices.ts";
import { mayApprove } from "./rules.ts";
import { agrees, readVerdict } from "./verdict.ts";
import { noteWithdrawal, withoutCode } from "./withdrawal.ts";

/** Connectors stamp messages by their own clocks, some to the second. */
const CLOCK_SLACK_MS = 2000;
const LONGEST_DELAY_MS = 5 * 60_000;

export interface Speech {
  messageId?: string;
  sentAt?: number;
  /** Empty if the message is addressed to someone else. */
  text: string;
  speaker: Person;
}

export interface Heard {
  /** The message was meant for a waiting request, so it must not start a call of its own. */
  isAnswer: boolean;
  notices: string[];
  /** For someone with no part in the request, who is told only if the agent takes the message to be for it. */
  aside?: string;
  /** The id of the request that this message settles. */
  answered?: string;
}

type Reaction = Partial<Omit<Heard, "isAnswer">>;

export function hasExpired(waiting: Waiting): boolean {
  return !waiting.answer && Date.now() > waiting.askedAt + WAIT_MS;
}

export function mayAnswer(service: McpService, waiting: Waiting, person: Person): boolean {
  const { requester } = waiting.chain;
  const isConsent = waiting.kind === "approval" || waiting.isConsent;
  return isConsent ? mayApprove(service, person, requester) : person.id === requester.id;
}

/**
 * Notes in `room` what a message settles, as it arrives and before any model sees it. Acting on it is a
 * later step of the same turn, and of no other.
 */
export function hear(service: McpService, process: string, room: RoomRecord, speech: Speech): Heard {
  const cutShort = room.running.filter((running) => running.process !== process);
  const repeatsVerdict =
    (room.running.length > 0 || room.waiting?.answer) && readVerdict(speech.text) !== undefined;
  room.running = room.running.filter((running) => running.process === process);
  const lost = dropLostAnswer(room, process);
  const heard = room.waiting ? hearAnswer(service, room, room.waiting, speech) : undefined;
  if (room.waiting && heard?.answered) room.waiting.heard = { process, at: Date.now() };
  return {
    isAnswer: heard !== undefined || Boolean(repeatsVerdict),
    ...heard,
    notices: [...cutShort.map(({ labels }) => notices.cutShort(labels)), ...lost, ...(heard?.notices ?? [])],
  };
}

/** An answer whose turn never came to act on it is void: by now the call would take people by surprise. */
function dropLostAnswer(room: RoomRecord, process: string): string[] {
  const { waiting } = room;
  if (!waiting?.answer) return [];
  if (waiting.heard?.process === process && Date.now() < waiting.heard.at + LONGEST_DELAY_MS) return [];
  room.waiting = undefined;
  return [notices.answerLost(callsOf(waiting))];
}

/** `undefined` if the message is no answer. */
function hearAnswer(
  service: McpService,
  room: RoomRecord,
  waiting: Waiting,
  speech: Speech,
): Reaction | undefined {
  const { speaker, text } = speech;
  const verdict = readVerdict(text);
  const isEntitled = mayAnswer(service, waiting, speaker);
  const hasPart = isEntitled || speaker.id === waiting.chain.requester.id;
  const tell = (notice: string): Reaction => (hasPart ? { notices: [notice] } : { aside: notice });
  if (hasExpired(waiting)) {
    room.waiting = undefined;
    return verdict && tell(notices.expired);
  }
  if (waiting.answer || wasSentUnseen(waiting, speech)) return verdict && {};
  if (isEntitled) return takeAnswer(service, waiting, speech);
  if (hasPart && (verdict === "no" || verdict === "cancel")) return withdraw(room, waiting, speaker);
  return verdict && tell(notices.notEntitled(speaker.id));
}

function withdraw(room: RoomRecord, waiting: Waiting, requester: Person): Reaction {
  noteWithdrawal(room);
  waiting.answer = { by: requester, result: { action: "decline" }, always: false };
  return { answered: waiting.id };
}

function takeAnswer(service: McpService, waiting: Waiting, speech: Speech): Reaction | undefined {
  const { speaker } = speech;
  const { code } = waiting;
  const rest = code && withoutCode(speech.text, code);
  const text = rest ?? speech.text;
  const verdict = readVerdict(text);
  const reading = readReply(waiting, { ...speech, text });
  if (!reading) return undefined;
  if ("problem" in reading) return { notices: [notices.badAnswer(reading.problem)] };
  if (code && rest === undefined && reading.result.action === "accept")
    return { notices: [notices.needsCode(code)] };
  // A question that takes "yes" for an answer was a consent after all.
  if (agrees(verdict) && !mayApprove(service, speaker, waiting.chain.requester))
    return { notices: [notices.notEntitled(speaker.id)] };
  waiting.answer = { by: speaker, result: reading.result, always: verdict === "always" };
  return { answered: waiting.id };
}

function wasSentUnseen({ messageId, askedAt }: Waiting, speech: Speech): boolean {
  const isSameMessage = speech.messageId !== undefined && speech.messageId === messageId;
  return isSameMessage || (speech.sentAt ?? Infinity) < askedAt - CLOCK_SLACK_MS;
}

function readReply(waiting: Waiting, { text, speaker }: Speech): Reading | undefined {
  if (waiting.kind === "question")
    return readFormReply(text, waiting, { anyTextCounts: speaker.id === waiting.chain.requester.id });
  const verdict = readVerdict(text);
  return verdict && { result: { action: agrees(verdict) ? "accept" : "decline" } };
}
