import type { Elicitation, TaskHandle } from "@dustbridge/mcp-core/hub";

/** These shapes are stored. A change that older records do not fit needs a new version and a migration. */

export type CallKind = "tool" | "resource" | "prompt";

export interface Call {
  kind: CallKind;
  server: string;
  /** A tool's or prompt's name, or a resource's URI. */
  name: string;
  /** As the model wrote them: references to results are filled in only when the call is made. */
  arguments: Record<string, unknown>;
}

export interface Person {
  id: string;
  /**
   * An `operator` approves anyone's calls. With no operators set, a person in the agent's `own_chat`
   * approves their own. A `guest` approves nothing, nor does someone whose id is `unverified`.
   */
  standing: "operator" | "own_chat" | "guest" | "unverified";
}

/** Hashes of what an agreement was given for. One stored without an entry fits any entry. */
export interface Binding {
  tool: string;
  entry?: string;
}

/** What a request says of a result that a call passes on. */
export interface PassedResult {
  ref: string;
  name: string;
  bytes: number;
  opening: string;
}

/** What a call needs before it may run. */
export interface Gate {
  binding: Binding;
  /** Whether `always` and `yes to all` may cover it. */
  isGrantable: boolean;
  passes: PassedResult[];
}

export interface Approval {
  by: string;
  how: "yes" | "yes to all" | "always";
}

export interface PlannedCall {
  call: Call;
  /** Equal for identical calls. */
  key: string;
  isReadOnly: boolean;
  gate?: Gate;
  approval?: Approval;
}

export interface RunningCall extends PlannedCall {
  /** Jobs that have joined one call hold the same id. */
  id: string;
  task?: TaskHandle;
  /** How a person met its question. A refusal is never overwritten. */
  answer?: "accepted" | "refused";
}

export interface Outcome {
  ok: boolean;
  /** The kept result's number, such as `r3`. */
  ref: string;
  /** As much of it as a model is shown. */
  text: string;
  /** Its parts that go to the person as files. */
  files: string[];
  /** Such as `conversation_id: c1`. */
  ids: string[];
  mayHaveRun: boolean;
}

export interface FinishedCall extends RunningCall {
  outcome: Outcome;
  /** The number of the step that asked for it. */
  step: number;
}

export interface ReadRequest {
  read: string;
  offset?: number;
  find?: string;
  question?: string;
}

export interface Search {
  needs: string[];
  listing: string;
}

/** What a read gave. */
export interface Excerpt {
  request: ReadRequest;
  text: string;
}

/** A job's history is only ever added to, so that each step's prompt begins with the one before. */
export type HistoryEntry =
  | ({ type: "call" } & FinishedCall)
  /** A change that a later job of the requester has made. This job has read that message too. */
  | ({ type: "elsewhere" } & FinishedCall)
  | ({ type: "read" } & Excerpt)
  | ({ type: "search" } & Search)
  | { type: "problem"; text: string }
  | { type: "skipped"; why: "repeat" | "failure" | "message" | "joined"; calls: Call[] }
  /** The requester wrote again. */
  | { type: "message"; text: string }
  /** The model was asked here, and shown these further tools. */
  | { type: "step"; tools: string };

export interface Question {
  id: string;
  callId: string;
  form: Elicitation;
  /** Whether answering could allow something, and so is for those who may approve. */
  isConsent: boolean;
}

/** What a job waits for: approval of its queue, an answer to its first question, or leave to take more steps. */
export interface Request {
  kind: "approval" | "question" | "continuation";
  number: string;
  expiresAt: number;
  /** `unsent` is tried again at the room's next message. */
  delivery: "sending" | "unsent" | "sent";
  /** Set once all of it has been handed to the connector. Until then nothing answers it. */
  shownAt?: number;
  /** The connector's ids of the messages that showed it. */
  messageIds: string[];
  /** The agent has said nothing else since it last showed this. */
  isLastWord: boolean;
  /** Who has written since then. */
  heardFrom: string[];
}

/** One person's request, from its first call to its reply. A job that is over is no longer in its room. */
export interface Job {
  /** Its own number, and then those of its requests. Any of them stops it. */
  numbers: [string, ...string[]];
  requester: Person;
  /** Whether anyone could approve its calls. */
  hasApprover: boolean;
  startedAt: number;
  /** What the person asked for. */
  text: string;
  /** The tools, conversation and request with which every step's prompt begins. */
  briefing: string;
  /** The earlier results that the briefing quotes, whose sources a reply may cite. */
  quoted: string[];
  /** The tools whose signatures the model has been shown. */
  shown: string[];
  history: HistoryEntry[];
  /** The current step's reads. They are done after its calls, whose results they may name. */
  reads: ReadRequest[];
  /** The current step's calls that have not started, in order. */
  queue: PlannedCall[];
  running: RunningCall[];
  questions: Question[];
  request?: Request;
  /** Servers that someone has said `yes to all` to. */
  allowed: { server: string; by: string }[];
  /** Files that the person has yet to get. */
  files: string[];
  /** Model calls so far, the planner's included. */
  steps: number;
  /** Where the job pauses. */
  stepLimit: number;
  /** Steps in a row that could not be carried out, and why the last could not. */
  failedSteps: number;
  failure?: StepFailure;
  limits: { maxSteps: number; maxRetries: number };
}

export interface StepFailure {
  /** For the model. */
  problem: string;
  /** For the person, if the model never corrects it. */
  reason?: string;
  isRepeat?: boolean;
}

/** What later jobs are told of a call, or of a file that someone attached. */
export interface Trace {
  ref: string;
  /** The tool's or the file's name. */
  name: string;
  /** None for a file. */
  call?: { kind: CallKind; server: string; key: string; arguments: string };
  ok: boolean;
  /** Its two ends. Only the latest traces keep it. */
  text: string;
  ids: string[];
  at: number;
}

export interface Message {
  text: string;
  files: string[];
  hasFailed: boolean;
}

export interface Room {
  jobs: Job[];
  /** Newest last. */
  traces: Trace[];
  /** What could not be sent. The room's next message gets it. `since` is when its job began. */
  owed: (Message & { since: number })[];
  /** Counts up from a random start. Gives calls their ids, and jobs and requests their numbers. */
  serial: number;
  /** Numbers lately in use, so that a late answer can be told from chat. */
  pastNumbers: string[];
  lastStop?: { by: string; at: number };
}

export type JobState = "running" | "awaiting_approval" | "awaiting_input";

export function emptyRoom(serial: number): Room {
  return { jobs: [], traces: [], owed: [], serial, pastNumbers: [] };
}

export type NewJob = Pick<
  Job,
  "requester" | "hasApprover" | "startedAt" | "text" | "briefing" | "quoted" | "shown" | "limits"
>;

export function newJob(number: string, fields: NewJob): Job {
  return {
    ...fields,
    numbers: [number],
    history: [],
    reads: [],
    queue: [],
    running: [],
    questions: [],
    allowed: [],
    files: [],
    steps: 1,
    stepLimit: fields.limits.maxSteps,
    failedSteps: 0,
  };
}

export function stateOf({ request }: Job): JobState {
  if (!request) return "running";
  return request.kind === "approval" ? "awaiting_approval" : "awaiting_input";
}

export function numberOf(job: Job): string {
  return job.numbers[0];
}

export function labelOf({ server, name }: Pick<Call, "server" | "name">): string {
  return `${server}/${name}`;
}

export function finishedCalls({ history }: Pick<Job, "history">): FinishedCall[] {
  return history.filter((entry) => entry.type === "call");
}

export function readEntries(excerpts: readonly Excerpt[]): HistoryEntry[] {
  return excerpts.map((excerpt) => ({ type: "read", ...excerpt }));
}

export function needsAgreement({ gate, approval }: PlannedCall): boolean {
  return gate !== undefined && approval === undefined;
}

/** Roles are no guide here: Eliza makes whoever opens a direct chat its owner. */
export function mayApprove(person: Person, requester: Person): boolean {
  return person.standing === "operator" || (person.standing === "own_chat" && person.id === requester.id);
}

/** Whether the job's request is for those who may approve, and not simply for its requester. */
export function awaitsConsent({ request, questions }: Job): boolean {
  return request?.kind === "approval" || (request?.kind === "question" && questions[0]?.isConsent === true);
}

export function mayAnswer(person: Person, job: Job): boolean {
  return awaitsConsent(job) ? mayApprove(person, job.requester) : person.id === job.requester.id;
}
