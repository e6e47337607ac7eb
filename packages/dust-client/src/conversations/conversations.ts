import * as z from "zod";
import type { Files } from "../files/files.ts";
import { type Attachment, attach, checkAttachments } from "../files/fragments.ts";
import { successReply, type Transport } from "../http/transport.ts";
import type { CallOptions } from "../options.ts";
import { type Message, toMessage } from "./messages.ts";
import { CONVERSATIONS_PATH, conversationPath, conversationUrl } from "./routes.ts";
import { conversationReply, currentMessages, type WireConversation } from "./wire.ts";

export interface Conversation {
  id: string;
  title?: string;
  /** Where a person can open it in Dust. */
  url: string;
  /** Oldest first, each in its current version. */
  messages: Message[];
  /** Whether `limit` left out older messages. */
  hasMore: boolean;
}

export interface Conversations {
  /** Makes an empty conversation. `ask` makes one by itself when it is given no `conversationId`. */
  create(options?: CallOptions & { title?: string }): Promise<Conversation>;
  /** The whole conversation, or its newest `limit` messages. */
  get(id: string, options?: CallOptions & { limit?: number }): Promise<Conversation>;
  /** Newest first, one page at a time. */
  messages(id: string, options?: CallOptions & { pageSize?: number }): AsyncGenerator<Message, void>;
  setTitle(id: string, title: string, options?: CallOptions): Promise<void>;
  /** Adds files for later questions to use. Starts no run. */
  attach(id: string, attachments: Attachment[], options?: CallOptions): Promise<void>;
  /** What Dust has billed for the runs that have ended, those of sub-agents included. */
  credits(id: string, options?: CallOptions): Promise<number>;
}

const consumptionReply = z.object({ billedCredits: z.number() });

export function createConversations(http: Transport, files: Files): Conversations {
  function messagesOf(wire: WireConversation): Message[] {
    return currentMessages(wire).map((message) => toMessage(message, wire.sId, http.settings));
  }

  function toConversation(wire: WireConversation, hasMore = false): Conversation {
    const messages = messagesOf(wire);
    return { id: wire.sId, title: wire.title, url: conversationUrl(http.settings, wire), messages, hasMore };
  }

  return {
    async create({ title, signal } = {}) {
      // With no message in it, a second copy costs nothing.
      const request = { path: CONVERSATIONS_PATH, json: { title }, repeatable: true, signal };
      const reply = await http.json({ method: "POST", ...request }, conversationReply);
      return toConversation(reply.conversation);
    },
    async get(id, { limit, signal } = {}) {
      const reply = await http.json(
        { path: conversationPath(id), query: { limit }, signal },
        conversationReply,
      );
      return toConversation(reply.conversation, reply.hasMore);
    },
    async *messages(id, { pageSize = 50, signal } = {}) {
      for (let lastValue: string | undefined; ; ) {
        const query = { limit: pageSize, lastValue };
        const page = await http.json({ path: conversationPath(id), query, signal }, conversationReply);
        yield* messagesOf(page.conversation).reverse();
        if (!page.hasMore || page.lastValue === undefined || page.lastValue === lastValue) return;
        lastValue = page.lastValue;
      }
    },
    async setTitle(id, title, { signal } = {}) {
      await http.json({ method: "PATCH", path: conversationPath(id), json: { title }, signal }, successReply);
    },
    attach: async (id, attachments, { signal } = {}) =>
      attach(http, files, checkAttachments(attachments), { conversationId: id, signal }),
    async credits(id, { signal } = {}) {
      return (await http.json({ path: `${conversationPath(id)}/consumption`, signal }, consumptionReply))
        .billedCredits;
    },
  };
}
