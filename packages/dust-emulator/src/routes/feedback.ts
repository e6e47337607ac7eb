import { Hono } from "hono";
import { z } from "zod";
import { ApiError } from "../api-error.ts";
import { findRun } from "../conversations/conversation.ts";
import type { Env, RequestContext } from "../http/env.ts";
import { readBody } from "../http/validate.ts";
import { memberEmail } from "../identity.ts";
import { findConversation, type State } from "../state.ts";

const feedbackBody = z.object({
  thumbDirection: z.enum(["up", "down"]),
  feedbackContent: z.string().nullish(),
  isConversationShared: z.boolean().default(false),
});

export function feedbackRoutes(state: State): Hono<Env> {
  return new Hono<Env>()
    .get("/feedbacks", (c) => {
      return c.json({ feedbacks: [...findConversation(state, c.req.param("cId")).feedbacks.values()] });
    })
    .on(["POST", "DELETE"], "/messages/:mId/feedbacks", async (c) => {
      const reviewer = reviewerOf(c);
      const conversation = findConversation(state, c.req.param("cId"));
      const { origin } = findRun(conversation, c.req.param("mId"));
      const key = `${origin.sId} ${reviewer}`;
      if (c.req.method === "DELETE") {
        conversation.feedbacks.delete(key);
        return c.json({ success: true });
      }
      const { feedbackContent = null, ...rating } = await readBody(c, feedbackBody);
      conversation.feedbacks.set(key, {
        ...rating,
        content: feedbackContent,
        messageId: origin.sId,
        agentMessageId: origin.id,
        userId: 1,
        createdAt: Date.now(),
        agentConfigurationId: origin.agent.configuration.sId,
        agentConfigurationVersion: 0,
      });
      return c.json({ success: true });
    });
}

function reviewerOf(c: RequestContext): string {
  const email = c.var.caller.email ?? memberEmail(c.req.header("x-api-user-email"));
  if (email) return email;
  throw new ApiError(401, "not_authenticated", "Feedback needs a user: send a member's x-api-user-email.");
}
