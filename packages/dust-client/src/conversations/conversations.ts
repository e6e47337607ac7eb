import type { Files } from "../files/files.ts";
import { type Attachment, type Fragment, toFragments } from "../files/fragments.ts";
import type { Transport } from "../http/transport.ts";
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
}

export function createConversations(http: Transport, files: Files): Conversations {
  function toConversation(wire: WireConversation, hasMore = false): Conversation {
    const messages = currentMessages(wire).map(toMessage);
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
        yield* currentMessages(page.conversation).reverse().map(toMessage);
        if (!page.hasMore || page.lastValue === undefined || page.lastValue === lastValue) return;
        lastValue = page.lastValue;
      }
    },
    setTitle: async (id, title, { signal } = {}) =>
      http.send({ method: "PATCH", path: conversationPath(id), json: { title }, signal }),
    async attach(id, attachments, { signal } = {}) {
      const fragments = await toFragments(attachments, files, { conversationId: id, signal });
      await postFragments(http, id, fragments, signal);
    },
  };
}

export async function postFragments(
  http: Transport,
  conversationId: string,
  fragments: Fragment[],
  signal: AbortSignal | undefined,
): Promise<void> {
  const route = `${conversationPath(conversationId)}/content_fragments`;
  for (const json of fragments) await http.send({ method: "POST", path: route, json, signal });
}
