import type { Elicitation, ElicitResult } from "@dustbridge/mcp-core/hub";

/** These shapes are stored. A change that older records do not fit needs a new version in `cache.ts`. */

export type CallKind = "tool" | "resource" | "prompt";

export interface Call {
  kind: CallKind;
  server: string;
  /** A tool's or prompt's name, or a resource's URI. */
  name: string;
  arguments: Record<string, unknown>;
}

export interface Outcome {
  call: Call;
  ok: boolean;
  text: string;
  /** Set when the call may have run unseen, or its question was declined: the model cannot send it again. */
  final?: boolean;
  /** A person approved the call, or answered a question in its step. */
  decided?: boolean;
  /** How many of the chain's outcomes were known when it was sent. The calls of one step share this. */
  sentAfter?: number;
}

export interface Person {
  id: string;
  /** Whether they wrote in the agent's own chat, which the host's login guards. */
  inOwnChat: boolean;
}

/** One request and all that was done for it. It lasts several turns when a person has to be asked. */
export interface Chain {
  request: string;
  requester: Person;
  /** What the planner set out to use. */
  kind: CallKind;
  searches: string[];
  outcomes: Outcome[];
  steps: number;
  /** Labels of the repeats that were left out of steps that otherwise ran. */
  leftOut?: string[];
}

export interface GatedCall {
  call: Call;
  /** Of the tool's definition at the time of asking. */
  fingerprint: string;
}

export interface Approval {
  kind: "approval";
  gated: GatedCall[];
  /** Calls of the same step that need no approval, and run together with the others. */
  free: Call[];
}

export interface Question {
  kind: "question";
  call: Call;
  form: Elicitation;
  isConsent: boolean;
}

export interface Answer {
  by: Person;
  result: ElicitResult;
  always: boolean;
}

/** What a room's people have been asked. */
export type Waiting = (Approval | Question) & {
  id: string;
  askedAt: number;
  /** The message in whose turn they were asked, which therefore cannot be the answer. */
  messageId?: string;
  /** What an agreement must end in, when it could otherwise be meant for a withdrawn request. */
  code?: string;
  chain: Chain;
  answer?: Answer;
  /** Which run of the agent heard the answer, and when. */
  heard?: { process: string; at: number };
};

/** Answered calls that have been started. One left by another process was cut short. */
export interface Running {
  id: string;
  process: string;
  labels: string[];
}

export interface RecentCall extends Omit<Call, "arguments"> {
  /** JSON, possibly cut. */
  arguments: string;
  ok: boolean;
  text: string;
}

export interface RoomRecord {
  /** Newest last. */
  recent: RecentCall[];
  running: Running[];
  waiting?: Waiting;
  /** When a requester last took back a request that was not theirs to approve. */
  withdrawnAt?: number;
}

export function labelOf({ server, name }: Pick<Call, "server" | "name">): string {
  return `${server}/${name}`;
}

export function callsOf(waiting: Waiting): Call[] {
  return waiting.kind === "approval"
    ? [...waiting.gated.map(({ call }) => call), ...waiting.free]
    : [waiting.call];
}
