import type { Agent } from "./agent.ts";
import { type DustEvent, END_OF_STREAM, EventLog, type StoredEvent } from "./event-log.ts";
import type { Answer } from "./turn.ts";

type Status = "created" | "succeeded" | "failed" | "cancelled";

export interface RunRecord {
  conversationId: string;
  userMessageId: string;
  /** The agent message's `sId`. */
  messageId: string;
  /** The agent's name. */
  agent: string;
  agentId: string;
  query: string;
  /** `created` while it runs or waits on a person. */
  status: Status;
  /** Each reply to an approval request. */
  approvals: { actionId: string; tool: string; approved: boolean }[];
  answers: Answer[];
}

export interface RunOrigin {
  id: number;
  sId: string;
  agent: Agent;
  conversationId: string;
  parent: { sId: string; content: string };
  rank: number;
  version: number;
  /** The member who alone may reply to this run's pauses, if any. */
  author: string | null;
  /** The signed-in member with whose rights it runs. A key's run has none, whatever its `author`. */
  user: string | null;
  skipToolsValidation?: boolean;
  /** Dust gives an agent its question tool only there, and under no origin that the API can use. */
  isInWebApp?: boolean;
  /** The agent message that handed over to this one. */
  handedOverBy?: string;
}

/** One version of an agent message: its state, and the events that led to it. */
export class Run {
  readonly type = "agent_message";
  readonly origin: RunOrigin;
  readonly record: RunRecord;
  readonly events: EventLog;
  readonly actions: object[] = [];
  readonly #created = Date.now();
  readonly #ending = new AbortController();
  readonly #segments = new Map<number, string>();
  #reasoning: string | null = null;
  #error: object | null = null;
  step = 0;
  finalContent: string | null | undefined;

  constructor(origin: RunOrigin, retentionMs: number) {
    this.origin = origin;
    this.events = new EventLog(retentionMs);
    this.record = {
      conversationId: origin.conversationId,
      userMessageId: origin.parent.sId,
      messageId: origin.sId,
      agent: origin.agent.configuration.name,
      agentId: origin.agent.configuration.sId,
      query: origin.parent.content,
      status: "created",
      approvals: [],
      answers: [],
    };
  }

  /** Aborts when the run ends, for whatever reason. */
  get signal(): AbortSignal {
    return this.#ending.signal;
  }

  get content(): string | null {
    if (this.finalContent !== undefined && this.record.status === "succeeded") return this.finalContent;
    const segments = [...this.#segments.values()];
    const touches = (left = " ", right = " "): boolean => /\S\S/.test(left.slice(-1) + right.slice(0, 1));
    return (
      segments.map((text, at) => (touches(segments[at - 1], text) ? `\n${text}` : text)).join("") || null
    );
  }

  emit(event: DustEvent): StoredEvent | undefined {
    if (this.signal.aborted) return undefined;
    const { agentId: configurationId, messageId } = this.record;
    return this.events.publish({
      created: Date.now(),
      configurationId,
      messageId,
      step: this.step,
      ...event,
    });
  }

  generate(text: string, classification: "tokens" | "chain_of_thought"): void {
    if (classification === "tokens")
      this.#segments.set(this.step, (this.#segments.get(this.step) ?? "") + text);
    else this.#reasoning = (this.#reasoning ?? "") + text;
    this.emit({ type: "generation_tokens", text, classification });
  }

  succeed(type: "agent_message_success" | "agent_message_gracefully_stopped"): void {
    this.#end("succeeded", { type, message: this, runIds: [`run_${this.origin.sId}`] });
  }

  fail(type: "agent_error" | "tool_error", code: string, message: string): void {
    if (this.signal.aborted) return;
    this.#error = { code, message, metadata: null };
    this.#end("failed", { type, error: this.#error });
  }

  cancel(): void {
    this.#end("cancelled", { type: "agent_generation_cancelled" });
  }

  #end(status: Status, event: DustEvent): void {
    if (this.signal.aborted) return;
    this.record.status = status;
    this.emit(event);
    // After the other terminal events Dust leaves the stream open.
    if (event.type === "agent_message_success" || event.type === "agent_error") {
      this.events.publish({ type: END_OF_STREAM });
    }
    this.#ending.abort();
  }

  toJSON(): object {
    const { id, sId, version, rank, parent, agent, handedOverBy = null } = this.origin;
    return {
      id,
      agentMessageId: id,
      sId,
      type: this.type,
      created: this.#created,
      visibility: "visible",
      version,
      rank,
      parentMessageId: parent.sId,
      parentAgentMessageId: handedOverBy,
      configuration: agent.configuration,
      status: this.record.status,
      content: this.content,
      chainOfThought: this.#reasoning,
      rawContents: [...this.#segments].map(([step, content]) => ({ step, content })),
      actions: this.actions,
      error: this.#error,
    };
  }
}
