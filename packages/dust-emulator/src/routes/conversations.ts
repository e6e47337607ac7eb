import { once } from "node:events";
import { Hono } from "hono";
import { z } from "zod";
import { ApiError } from "../api-error.ts";
import type { Slot } from "../conversations/conversation.ts";
import { addFragment, fragmentSchema } from "../conversations/fragments.ts";
import { messageSchema } from "../conversations/message-schema.ts";
import { postMessage } from "../conversations/post-message.ts";
import type { Env } from "../http/env.ts";
import { rateLimited } from "../http/inject-faults.ts";
import { readBody, readQuery } from "../http/validate.ts";
import { findSpace } from "../knowledge/access.ts";
import type { Run } from "../runs/run.ts";
import { findConversation, openConversation, type State } from "../state.ts";

const CREDITS_PER_RUN = 2;

const runFlags = { blocking: z.boolean().default(false), skipToolsValidation: z.boolean().default(false) };
const postBody = messageSchema.extend(runFlags);
const createBody = z.object({
  title: z.string().nullish(),
  visibility: z.enum(["unlisted", "workspace", "test", "deleted"]).optional(),
  spaceId: z.string().optional(),
  message: messageSchema.optional(),
  contentFragment: fragmentSchema.optional(),
  contentFragments: z.array(fragmentSchema).default([]),
  ...runFlags,
});
const patchBody = z.union([z.object({ title: z.string() }), z.object({ read: z.boolean() })]);
const pageQuery = z.object({
  limit: z.coerce.number().int().positive().optional(),
  lastValue: z.coerce.number().int().nonnegative().optional(),
});

export function conversationRoutes(state: State): Hono<Env> {
  /** Gives up quietly at Dust's time limit. */
  async function waitFor(run: Run | undefined): Promise<void> {
    if (!run) return;
    await once(run.signal, "abort", { signal: AbortSignal.timeout(state.timing.blockingMs) }).catch(() => {});
  }

  return new Hono<Env>()
    .get("/", (c) => {
      const { caller } = c.var;
      const { email } = caller;
      if (!email) throw new ApiError(401, "user_not_found", "Listing conversations needs a signed-in user.");
      const own = [...state.conversations.values()].filter(({ participants }) => participants.has(email));
      return c.json({ conversations: own.reverse().map((conversation) => conversation.summary(caller)) });
    })
    .post("/", async (c) => {
      const { message, contentFragment, contentFragments, blocking, skipToolsValidation, ...settings } =
        await readBody(c, createBody);
      if (settings.spaceId) findSpace(state.sources, settings.spaceId);
      const conversation = openConversation(state, settings);
      const fragments = contentFragments
        .concat(contentFragment ?? [])
        .map((fragment) => addFragment(state, conversation, fragment));
      const limit = message && state.faults.strike(c.req, "rate-limit");
      if (limit) return rateLimited(limit);
      const posted = message && postMessage(state, conversation, { ...message, skipToolsValidation }, c);
      if (blocking) await waitFor(posted?.run);
      return c.json({
        conversation: { ...conversation.summary(c.var.caller), content: conversation.slots },
        message: posted?.message,
        contentFragment: fragments.at(-1),
      });
    })
    .get("/:cId", (c) => {
      const conversation = findConversation(state, c.req.param("cId"));
      const { limit, lastValue } = readQuery(c, pageQuery);
      const { slots } = conversation;
      const { content, ...paging } = limit ? page(slots, limit, lastValue) : { content: slots };
      return c.json({ conversation: { ...conversation.summary(c.var.caller), content }, ...paging });
    })
    .get("/:cId/consumption", (c) => {
      const { sId } = findConversation(state, c.req.param("cId"));
      const ended = state.runs.filter((run) => run.conversationId === sId && run.status !== "created");
      return c.json({ billedCredits: ended.length * CREDITS_PER_RUN, details: null });
    })
    .patch("/:cId", async (c) => {
      const conversation = findConversation(state, c.req.param("cId"));
      const change = await readBody(c, patchBody);
      if ("title" in change) conversation.rename(change.title);
      else conversation.unread = !change.read;
      return c.json({ success: true });
    })
    .post("/:cId/messages", async (c) => {
      const conversation = findConversation(state, c.req.param("cId"));
      const body = await readBody(c, postBody);
      const { message, run } = postMessage(state, conversation, body, c);
      if (body.blocking) await waitFor(run);
      const isShown = run && (!body.blocking || run.record.status === "succeeded");
      return c.json({ message, agentMessages: isShown ? [run] : [] });
    })
    .post("/:cId/content_fragments", async (c) => {
      const conversation = findConversation(state, c.req.param("cId"));
      return c.json({ contentFragment: addFragment(state, conversation, await readBody(c, fragmentSchema)) });
    });
}

/** The newest `limit` messages below a rank, in rank order. Fragments come along uncounted. */
function page(
  slots: Slot[],
  limit: number,
  below = slots.length,
): { content: Slot[]; [paging: string]: unknown } {
  const end = Math.min(below, slots.length);
  let start = end;
  for (let left = limit; start > 0; start--) {
    if (slots[start - 1]?.[0]?.type !== "content_fragment" && left-- === 0) break;
  }
  const content = slots.slice(start, end).map((slot) => slot.slice(-1));
  return { content, hasMore: start > 0, lastValue: content.length > 0 ? String(start) : null };
}
