import { createHash } from "node:crypto";
import { type DustClient, DustError, type DustUser } from "@dustbridge/dust-client";
import type { Caller } from "@dustbridge/mcp-core/serve";
import { clip } from "@dustbridge/mcp-core/text";
import { LRUCache } from "lru-cache";

// Dust itself records who owns a conversation: the username of its first question ends in the owner's mark,
// as in `ada#1:9f86d081884c7d659a2f`. No key goes into a mark, so any replica reads it, under any API key.

const MARK = /#(\d+:[0-9a-f]+)$/;
const MARK_VERSION = 1;
const DIGEST_LENGTH = 20;
/** Dust takes 255 characters, and the mark must not be what is cut. */
const LONGEST_NAME = 200;
const MOST_REMEMBERED = 50_000;

/** The owner of a conversation that was begun in Dust, or on a server without OAuth. */
export const NOBODY = "";

export function markOf({ issuer, subject }: Caller): string {
  const digest = createHash("sha256")
    .update(JSON.stringify([issuer, subject]))
    .digest("hex");
  return `${MARK_VERSION}:${digest.slice(0, DIGEST_LENGTH)}`;
}

/** The names that Dust shows, and records the owner by. The static token has none of its own. */
export function authorOf(caller: Caller, staticTokenAuthor: DustUser): DustUser {
  const { username, fullName } = caller.issuer === undefined ? staticTokenAuthor : caller;
  const name = clip((username ?? fullName ?? caller.subject).toWellFormed(), LONGEST_NAME);
  return { username: `${name}#${markOf(caller)}`, fullName: fullName ?? name };
}

/** Looks up conversations' owners. An owner never changes, so each replica asks Dust about once. */
export class Owners {
  readonly #known = new LRUCache<string, string>({ max: MOST_REMEMBERED });
  readonly #dust: DustClient;

  constructor(dust: DustClient) {
    this.#dust = dust;
  }

  remember(conversationId: string, mark: string): void {
    this.#known.set(conversationId, mark);
  }

  async markOn(conversationId: string, signal: AbortSignal): Promise<string> {
    const known = this.#known.get(conversationId);
    if (known !== undefined) return known;
    try {
      const { messages } = await this.#dust.conversations.get(conversationId, { signal });
      const question = messages.find((message) => message.role === "user");
      const mark = MARK.exec(question?.username ?? "")?.[1] ?? NOBODY;
      if (question) this.remember(conversationId, mark);
      return mark;
    } catch (error) {
      // A stranger must not learn which ids exist.
      if (error instanceof DustError && error.type === "conversation_not_found") return NOBODY;
      throw error;
    }
  }
}
