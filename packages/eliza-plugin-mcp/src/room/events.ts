import type { ElicitResult, TaskHandle } from "@dustbridge/mcp-core/hub";
import type {
  Call,
  Excerpt,
  Job,
  Message,
  NewJob,
  Outcome,
  Person,
  PlannedCall,
  Question,
  ReadRequest,
  RunningCall,
  Search,
  StepFailure,
  Trace,
} from "./room.ts";

/** A person's message, with all that only a connector knows already worked out. */
export interface Speech {
  speaker: Person;
  /** Without a mention of the agent. */
  text: string;
  /** The latest moment at which it can have been sent. */
  sentAt: number;
  /** `agent`: a direct chat or a mention. `earlier`: a reply to one of the agent's messages. */
  to: "agent" | "earlier" | "room" | "someone_else";
  inReplyTo?: string;
  /** The agent is to keep silent here, so owed messages are not sent yet. */
  isMuted?: boolean;
}

/** What the model asked for in one step, checked against the servers. */
export interface Move {
  calls: PlannedCall[];
  search?: Search;
  shown: string[];
  reads: ReadRequest[];
  stop: boolean;
  /** Set when none of it can be done. */
  failure?: StepFailure;
  /** A server that it named and that the requester may not use. */
  barred?: string;
}

/** Why a job ended without a reply from the model. */
export type Ending =
  | { why: "declined" | "stopped" | "replaced" | "expired" | "restarted" | "failed" }
  /** Its calls were held back at the last moment: a tool has changed, or the start could not be stored. */
  | { why: "changed" | "unstored" }
  | { why: "no_approver" | "unshowable" }
  | { why: "barred"; server: string };

export type RoomEvent =
  /** The room was read from the database, so nothing waits for its running calls any more. */
  | { type: "reopened" }
  | { type: "time_passed" }
  | { type: "heard"; speech: Speech }
  | { type: "attached"; files: Pick<Trace, "ref" | "name" | "text">[] }
  /** Without a move, the planner named no call. The requester did not know of calls that ended after `newsSince`. */
  | { type: "started"; job: NewJob; move?: Move; newsSince: number }
  /** `seen` is the length of the history that the model's prompt held, before `excerpts` and `tools`. */
  | { type: "planned"; job: string; seen: number; excerpts: Excerpt[]; tools: string; move: Move }
  | { type: "replied"; job: string; isAtLimit: boolean }
  /** The job is slow or its requester has written again, so they are told if it is still running. */
  | { type: "awaited"; job: string }
  | { type: "aborted"; job: string; ending: Ending }
  | { type: "task_started"; callId: string; task: TaskHandle }
  | { type: "call_ended"; call: RunningCall; outcome: Outcome }
  | { type: "asked"; question: Question }
  | { type: "question_withdrawn"; questionId: string }
  | { type: "shown"; number: string; at: number; messageIds: string[]; files: string[] }
  | { type: "not_shown"; number: string; isHopeless: boolean }
  /** The agent said something that no job had a part in. */
  | { type: "spoke" }
  | { type: "not_sent"; message: Message; since: number };

export type EventOf<Type> = Extract<RoomEvent, { type: Type }>;

/** What code tells people. */
export type Notice =
  | ({ about: "ending"; job: Job } & Ending)
  | { about: "question_refused"; job: Job; call: Call; why: "no_approver" | "unshowable" }
  | { about: "still_running"; job: Job }
  | { about: "not_entitled"; person: Person }
  | { about: "not_open"; number: string }
  | { about: "nothing_to_stop" | "too_many_jobs" };

export type Effect =
  /** Asks the model. `limit` and `failures` are why it may only reply. */
  | { type: "think"; job: Job; last?: "limit" | "failures" | "stuck" }
  | { type: "call"; job: Job; calls: RunningCall[] }
  | { type: "cancel"; callId: string }
  | { type: "answer"; questionId: string; result: ElicitResult }
  | { type: "grant"; person: string; calls: PlannedCall[] }
  /** Sends the job's request. `problem` is what was wrong with the last answer. */
  | { type: "show"; job: Job; problem?: string }
  | { type: "tell"; notice: Notice }
  | { type: "resend"; message: Message; since: number }
  /** The message was for the plugin alone, so no planner is to see it. */
  | { type: "take_message" };
