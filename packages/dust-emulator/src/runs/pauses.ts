import type { Action } from "./action.ts";
import type { StoredEvent } from "./event-log.ts";
import type { Run } from "./run.ts";
import type { Answer } from "./turn.ts";

const BLOCKED_STATUSES = {
  tool_approve_execution: "blocked_validation_required",
  tool_ask_user_question: "blocked_user_answer_required",
  tool_personal_auth_required: "blocked_authentication_required",
  tool_file_auth_required: "blocked_file_authorization_required",
};

export type PauseType = keyof typeof BLOCKED_STATUSES;
export type Reply = boolean | Answer;

/** An action that waits, or once waited, on a person. */
export interface Pause {
  type: PauseType;
  run: Run;
  action: Action;
  /** The blocking fields. Its ids are where the reply must go. */
  fields: { conversationId: string; messageId: string; actionId: string };
  settle(reply: Reply): void;
  event?: StoredEvent;
}

/** A conversation, as far as pauses need it. */
interface PauseHolder {
  sId: string;
  pauses: Map<string, Pause>;
}

export interface SubAgent {
  name: string;
  conversation: PauseHolder;
  messageId: string;
}

interface PauseRequest {
  type: PauseType;
  action: Action;
  extras: object;
  subAgent?: SubAgent;
}

export function isBlocked({ action }: Pause): boolean {
  return action.status.startsWith("blocked_");
}

/** The pauses of one run, which resumes only when all of them are settled. */
export class Pauses {
  readonly #run: Run;
  readonly #conversation: PauseHolder;
  readonly #waiting = new Set<Pause>();
  readonly #unannounced: Pause[] = [];
  #resumed = Promise.withResolvers<void>();

  constructor(run: Run, conversation: PauseHolder) {
    this.#run = run;
    this.#conversation = conversation;
    run.signal.addEventListener("abort", () => {
      for (const pause of this.#waiting) this.#release(pause, "denied");
    });
  }

  async open({ type, action, extras, subAgent }: PauseRequest): Promise<Reply> {
    const run = this.#run;
    const conversation = subAgent?.conversation ?? this.#conversation;
    let reply: Reply = false;
    const pause: Pause = {
      type,
      run,
      action,
      fields: {
        conversationId: conversation.sId,
        messageId: subAgent?.messageId ?? run.record.messageId,
        actionId: action.sId,
        ...describe(action, subAgent?.name ?? run.record.agent),
        ...extras,
      },
      settle: (given) => {
        reply = given;
        this.#release(pause, given ? "ready_allowed_explicitly" : "denied");
      },
    };
    action.status = BLOCKED_STATUSES[type];
    action.isDelegated = subAgent !== undefined;
    for (const holder of [conversation, this.#conversation]) holder.pauses.set(action.sId, pause);
    this.#waiting.add(pause);
    // Pauses opened together are announced together, so that the last can be marked as such.
    if (this.#unannounced.push(pause) === 1) queueMicrotask(() => this.#announce());

    await this.#resumed.promise;
    run.signal.throwIfAborted();
    return reply;
  }

  #announce(): void {
    const batch = this.#unannounced.splice(0);
    for (const pause of batch) {
      const isLastBlockingEventForStep = pause === batch.at(-1);
      pause.event = this.#run.emit({ type: pause.type, ...pause.fields, isLastBlockingEventForStep });
    }
  }

  #release(pause: Pause, status: string): void {
    pause.action.status = status;
    if (pause.event && pause.type === "tool_approve_execution") this.#run.events.remove(pause.event);
    this.#waiting.delete(pause);
    if (this.#waiting.size > 0) return;
    this.#resumed.resolve();
    this.#resumed = Promise.withResolvers();
  }
}

function describe({ call, server }: Action, agentName: string): object {
  return {
    inputs: call.inputs ?? {},
    metadata: {
      mcpServerName: server,
      mcpServerDisplayName: server,
      mcpServerId: `ims_${server}`,
      toolName: call.name,
      agentName,
    },
  };
}
