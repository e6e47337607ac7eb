import type { Elicitation } from "@dustbridge/mcp-core/hub";
import { callKeyOf } from "../../agent/move.ts";
import { briefingOf } from "../../prompt/step.ts";
import { Change, WAIT_MS } from "../../room/change.ts";
import {
  type Call,
  type HistoryEntry,
  type Job,
  newJob,
  type PlannedCall,
  type Room,
  type Trace,
} from "../../room/room.ts";

/** Version 1 of a room's record, as far as it matters now. It held one request at most, and no jobs. */
export interface RoomV1 {
  recent: (Omit<Call, "arguments"> & { arguments: string; ok: boolean; text: string })[];
  running: { labels: string[] }[];
  waiting?: WaitingV1;
}

type WaitingV1 = {
  askedAt: number;
  /** Set if an agreement had to end in it. */
  code?: string;
  /** Set if the agent stopped between hearing the answer and acting on it. */
  answer?: unknown;
  chain: {
    request: string;
    requester: { id: string; inOwnChat: boolean };
    outcomes: { call: Call; ok: boolean; text: string; final?: boolean; sentAfter?: number }[];
  };
} & (
  | { kind: "approval"; gated: { call: Call; fingerprint: string }[]; free: Call[] }
  | { kind: "question"; call: Call; form: Elicitation }
);

export interface Circumstances {
  /** Nobody has written in the room since its request was shown, so a bare agreement still counts. */
  isUndisturbed: boolean;
  now: number;
  limits: Job["limits"];
  operators: readonly string[];
}

/** Whatever was not simply waiting for approval becomes a running job, which reopening the room then reports. */
export function fromVersion1(
  { recent, running, waiting }: RoomV1,
  empty: Room,
  context: Circumstances,
): Room {
  const change = new Change(empty, context.now);
  const cutShort = running.map(({ labels }) => {
    const job = jobOf(
      change,
      { request: "", requester: { id: "", inOwnChat: false }, outcomes: [] },
      context,
    );
    return { ...job, running: labels.map((label) => ({ ...planned(callOf(label)), id: change.newId() })) };
  });
  const jobs = [...cutShort, ...(waiting ? [waitingJob(change, waiting, context)] : [])];
  return { ...change.room, jobs, traces: recent.map(traceOf) };
}

function waitingJob(change: Change, waiting: WaitingV1, context: Circumstances): Job {
  const job = jobOf(change, waiting.chain, context);
  if (waiting.kind === "question")
    return { ...job, running: [{ ...planned(waiting.call), id: change.newId() }] };
  const gated = waiting.gated.map(({ call, fingerprint }) => ({
    ...planned(call),
    gate: { binding: { tool: fingerprint }, isGrantable: true, passes: [] },
  }));
  const queue = [...gated, ...waiting.free.map(planned)];
  if (waiting.answer) return { ...job, queue };
  const { askedAt, code } = waiting;
  const number = code ?? change.newNumber();
  return {
    ...job,
    queue,
    numbers: [...job.numbers, number],
    request: {
      kind: "approval",
      number,
      expiresAt: askedAt + WAIT_MS,
      delivery: "sent",
      shownAt: askedAt,
      messageIds: [],
      isLastWord: context.isUndisturbed && !code,
      heardFrom: [],
    },
  };
}

function jobOf(
  change: Change,
  { request, requester, outcomes }: WaitingV1["chain"],
  context: Circumstances,
): Job {
  const { id, inOwnChat } = requester;
  const standing = context.operators.includes(id.toLowerCase())
    ? "operator"
    : inOwnChat
      ? "own_chat"
      : "guest";
  const history = outcomes.map(
    ({ call, ok, text, final = false, sentAfter = 0 }): HistoryEntry => ({
      type: "call",
      ...planned(call),
      id: change.newId(),
      outcome: { ok, text, ref: "", files: [], ids: [], mayHaveRun: final },
      step: sentAfter - outcomes.length,
    }),
  );
  const now = new Date(context.now);
  const job = newJob(change.newNumber(), {
    requester: { id, standing },
    hasApprover: true,
    startedAt: context.now,
    text: request,
    briefing: briefingOf({ listings: [], traces: "", earlier: [], request, files: [], now }),
    quoted: [],
    shown: [],
    limits: context.limits,
  });
  return { ...job, history };
}

function planned(call: Call): PlannedCall {
  return { call, key: callKeyOf(call), isReadOnly: false };
}

function callOf(label: string): Call {
  const [server = "", ...name] = label.split("/");
  return { kind: "tool", server, name: name.join("/"), arguments: {} };
}

function traceOf({ kind, server, name, arguments: args, ok, text }: RoomV1["recent"][number]): Trace {
  return { ref: "", name, call: { kind, server, key: "", arguments: args }, ok, text, ids: [], at: 0 };
}
