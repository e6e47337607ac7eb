import type { FileContent } from "../files/file.ts";
import type { GeneratedFile } from "../files/file-store.ts";
import type { DustEvent } from "./event-log.ts";

export interface Pacing {
  /** Characters in each token event. */
  chunkSize?: number;
  /** Pause before each token event. */
  delayMs?: number;
}

/** An MCP content block, as found in an action's `output`. */
export interface OutputBlock {
  type: string;
  [field: string]: unknown;
}

export interface ToolCall {
  name: string;
  /** The MCP server that holds the tool. Default: the tool's name. */
  server?: string;
  inputs?: Record<string, unknown>;
  output?: OutputBlock[];
  /** Files that the tool generates. An image gets an id, and any other file only a path, which ends in its title. */
  files?: FileContent[];
  /** A label to send in a `tool_notification`. */
  progress?: string;
  durationMs?: number;
}

export interface ApprovalRequest extends ToolCall {
  /** Default `high`. */
  stake?: "low" | "medium" | "high" | "never_ask";
  /** Ask as this sub-agent, whose event carries conversation and message ids of its own. */
  subAgent?: string;
  /** The sub-agent works in a conversation that no caller can read. */
  isPrivate?: boolean;
}

export interface Question {
  question: string;
  options?: (string | { label: string; description?: string })[];
  multiSelect?: boolean;
}

export interface Answer {
  selectedOptions: number[];
  customResponse?: string;
}

export interface Exchange {
  query: string;
  answer: string;
}

export interface Attachment {
  title: string;
  contentType: string;
  url: string | null;
  /** Empty for a file that is not text, or that lies in another conversation's folder. */
  text: string;
}

/** One run, as its script sees it. Once the run has ended, the verbs that wait reject, which stops the script. */
export interface Turn {
  readonly query: string;
  /** The conversation's earlier turns, oldest first. */
  readonly history: Exchange[];
  /** Everything attached to the conversation so far. */
  readonly attachments: Attachment[];
  /** Aborts when the run ends, as it does on cancellation. */
  readonly signal: AbortSignal;

  /** Streams answer text. An array gives exactly one event for each item. */
  say(text: string | string[], pacing?: Pacing): Promise<void>;
  /** Streams reasoning, between `<thinking>` delimiters unless `delimiters` is false. */
  think(text: string, options?: Pacing & { delimiters?: boolean }): Promise<void>;
  /** Stays silent for a time or, with no argument, until the run is cancelled. */
  wait(ms?: number): Promise<void>;
  /** Runs a tool that needs no approval. */
  tool(call: ToolCall): Promise<GeneratedFile[]>;
  /** Starts the named agent in the same conversation, and ends this run. Cancelling does not stop it halfway. */
  handOver(agentName: string, options?: { durationMs?: number }): Promise<void>;
  /** Pauses, runs the tool if it is approved, and tells whether it was. `Promise.all` asks several at once. */
  askApproval(request: ApprovalRequest): Promise<boolean>;
  /** Pauses only in a run of `askInWebApp`. Any other says the question as its answer, and ends. */
  askQuestion(question: Question): Promise<Answer>;
  /**
   * Pauses a signed-in member's run until it is cancelled, since the public API cannot sign in. In a key's run
   * the tool fails and the script goes on. With `fileName`, asks for access to a file.
   */
  requireSignIn(options?: { provider?: string; fileName?: string }): Promise<void>;
  /** Ends the run with `agent_error`. */
  fail(message?: string, code?: string): void;
  /** Ends the run with `tool_error`. */
  toolError(message?: string, code?: string): void;
  /** Ends the run with `agent_message_gracefully_stopped`. */
  stopGracefully(): void;
  /** Makes the final message's `content` differ from the tokens. */
  setContent(content: string | null): void;
  /** Publishes any event, filling in `created`, `configurationId`, `messageId` and `step`. */
  emit(event: DustEvent): void;
}
