import { found, invalidRequest } from "../api-error.ts";
import { type Caller, userJson, WORKSPACE_ID, workspaceJson } from "../identity.ts";
import type { Timing } from "../options.ts";
import type { NewIds } from "../random.ts";
import { type DustEvent, EventLog } from "../runs/event-log.ts";
import { isBlocked, type Pause } from "../runs/pauses.ts";
import { Run } from "../runs/run.ts";
import type { Attachment, Exchange } from "../runs/turn.ts";

/** A user message or a content fragment, in its wire form. */
export interface Post {
  type: "user_message" | "content_fragment";
  sId: string;
  [field: string]: unknown;
}

/** The versions of one message; its index in the conversation is its rank. */
export type Slot = (Post | Run)[];

export interface UserMessage extends Post {
  content: string;
  visibility: "visible" | "pending";
}

interface UserMessageInput {
  content: string;
  mentions: object[];
  context: object;
  /** The address of the member who wrote it. */
  author: string | null;
  visibility?: UserMessage["visibility"];
  agenticMessageData?: { type: "agent_handover"; originMessageId: string };
}

interface Workspace {
  url: string;
  timing: Timing;
  newIds: NewIds;
}

export interface ConversationSettings {
  title?: string | null;
  visibility?: string;
  spaceId?: string | null;
  depth?: number;
}

export class Conversation {
  readonly sId: string;
  readonly events: EventLog;
  readonly slots: Slot[] = [];
  readonly messages = new Map<string, Post | Run>();
  readonly running = new Set<Run>();
  readonly attachments: Attachment[] = [];
  readonly pauses = new Map<string, Pause>();
  readonly feedbacks = new Map<string, object>();
  readonly participants = new Set<string>();
  readonly #fixed: object;
  readonly #newIds: NewIds;
  #updated = Date.now();
  title: string | null;
  unread = false;
  isClosed = false;

  constructor(
    { url, timing, newIds }: Workspace,
    { title = null, visibility = "unlisted", spaceId = null, depth = 0 }: ConversationSettings,
  ) {
    const { id, sId } = newIds();
    this.#newIds = newIds;
    this.sId = sId;
    this.title = title;
    this.events = new EventLog(timing.conversationRetentionMs);
    this.#fixed = {
      id,
      sId,
      created: this.#updated,
      visibility: visibility === "workspace" ? "unlisted" : visibility,
      depth,
      spaceId,
      url: `${url}/w/${WORKSPACE_ID}/conversation/${sId}`,
      requestedGroupIds: [],
    };
  }

  addPost(post: Post): void {
    this.#store(post.sId, post, this.slots.length);
  }

  addUserMessage({ author, visibility = "visible", ...fields }: UserMessageInput): UserMessage {
    const message = {
      ...this.#newIds(),
      type: "user_message" as const,
      created: Date.now(),
      visibility,
      version: 0,
      rank: this.slots.length,
      user: author ? userJson(author) : null,
      ...fields,
    };
    this.addPost(message);
    if (author) this.participants.add(author);
    this.announce({ type: "user_message_new", messageId: message.sId, message });
    return message;
  }

  addRun(run: Run): void {
    const { messageId, agentId: configurationId, query } = run.record;
    this.#store(messageId, run, run.origin.rank);
    this.running.add(run);
    this.announce({ type: "agent_message_new", configurationId, messageId, message: run });
    run.signal.addEventListener("abort", () => {
      this.running.delete(run);
      if (this.title === null && run.record.status === "succeeded") this.rename(titleFor(query));
      this.announce({ type: "agent_message_done", conversationId: this.sId, configurationId, messageId });
    });
  }

  rename(title: string): void {
    this.title = title;
    this.announce({ type: "conversation_title", title });
  }

  announce(event: DustEvent): void {
    this.events.publish({ created: Date.now(), ...event });
  }

  exchangesBefore(rank: number): Exchange[] {
    return this.slots
      .slice(0, rank)
      .map((slot) => slot.at(-1))
      .filter((message) => message instanceof Run)
      .map((run) => ({ query: run.record.query, answer: run.content ?? "" }));
  }

  summary(caller: Caller): object {
    const latest = this.slots.at(-1)?.at(-1);
    return {
      ...this.#fixed,
      updated: this.#updated,
      title: this.title,
      unread: this.unread,
      actionRequired: [...this.pauses.values()].some(isBlocked),
      hasError: latest instanceof Run && latest.record.status === "failed",
      owner: workspaceJson(caller),
    };
  }

  close(): void {
    this.isClosed = true;
    for (const run of this.running) run.cancel();
  }

  #store(sId: string, message: Post | Run, rank: number): void {
    this.slots[rank] = [...(this.slots[rank] ?? []), message];
    this.messages.set(sId, message);
    this.#updated = Date.now();
  }
}

export function findRun(conversation: Conversation, messageId: string): Run {
  const message = found(conversation.messages.get(messageId), "message");
  if (message instanceof Run) return message;
  throw invalidRequest("The message is not an agent message.");
}

function titleFor(query: string): string {
  return query.slice(0, 200).trim().split(/\s+/, 8).join(" ").toWellFormed();
}
