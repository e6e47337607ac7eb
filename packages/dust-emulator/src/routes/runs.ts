import { Hono } from "hono";
import { z } from "zod";
import { ApiError, found, invalidRequest } from "../api-error.ts";
import { findRun } from "../conversations/conversation.ts";
import { startRun } from "../conversations/start-run.ts";
import type { Env, RequestContext } from "../http/env.ts";
import { readBody } from "../http/validate.ts";
import { WAITS_FOR_SUB_AGENT } from "../runs/action.ts";
import { isBlocked, type Pause, type PauseType } from "../runs/pauses.ts";
import { Run } from "../runs/run.ts";
import { findConversation, type State } from "../state.ts";

const validateBody = z.object({
  actionId: z.string(),
  approved: z.enum(["approved", "rejected", "always_approved"]),
});
const answerBody = z.object({
  actionId: z.string(),
  answer: z.object({
    selectedOptions: z.array(z.int().nonnegative()),
    customResponse: z.string().optional(),
  }),
});

export function runRoutes(state: State): Hono<Env> {
  function awaitingReply(c: RequestContext, actionId: string, type: PauseType): Pause {
    const { cId, mId } = c.req.param();
    const held = findConversation(state, cId).pauses.get(actionId);
    const isAddressed = held && held.fields.conversationId === cId && held.fields.messageId === mId;
    const pause = found(isAddressed ? held : undefined, "action");
    const { author } = pause.run.origin;
    if (author && author !== c.var.caller.email) {
      const reason = "Only the author of the message may reply.";
      throw type === "tool_approve_execution"
        ? new ApiError(500, "internal_server_error", reason)
        : new ApiError(403, "workspace_auth_error", reason);
    }
    if (!isBlocked(pause) || pause.type !== type) {
      throw new ApiError(400, "action_not_blocked", "The action is not waiting for this reply.");
    }
    return pause;
  }

  return new Hono<Env>()
    .post("/cancel", async (c) => {
      const { messages } = findConversation(state, c.req.param("cId"));
      const { messageIds } = await readBody(c, z.object({ messageIds: z.array(z.string()) }));
      for (const message of messageIds.map((id) => messages.get(id))) {
        if (message instanceof Run) setImmediate(() => message.cancel());
      }
      return c.json({ success: true });
    })
    .post("/messages/:mId/retry", (c) => {
      const conversation = findConversation(state, c.req.param("cId"));
      const { origin } = findRun(conversation, c.req.param("mId"));
      const version = origin.version + 1;
      if (conversation.slots[origin.rank]?.length !== version)
        throw invalidRequest("The message was already retried.");
      return c.json({ message: startRun(state, conversation, { ...origin, version }, c.req) });
    })
    .post("/messages/:mId/validate-action", async (c) => {
      const { actionId, approved: verdict } = await readBody(c, validateBody);
      const pause = awaitingReply(c, actionId, "tool_approve_execution");
      const approved = verdict !== "rejected";
      pause.run.record.approvals.push({ actionId, tool: pause.action.call.name, approved });
      pause.settle(approved);
      return c.json({ success: true });
    })
    .post("/messages/:mId/answer-question", async (c) => {
      const { actionId, answer } = await readBody(c, answerBody);
      const pause = awaitingReply(c, actionId, "tool_ask_user_question");
      pause.run.record.answers.push(answer);
      pause.settle(answer);
      return c.json({ success: true });
    })
    .get("/actions/blocked", (c) => {
      const { sId, pauses } = findConversation(state, c.req.param("cId"));
      // An action is left out when the caller cannot read the conversation in which it waits.
      const blocked = [...pauses.values()].filter(
        (pause) => isBlocked(pause) && state.conversations.has(pause.fields.conversationId),
      );
      return c.json({ blockedActions: blocked.map((pause) => blockedAction(pause, sId)) });
    });
}

/** A parent's conversation shows that a sub-agent is waiting, with the sub-agent's action inside. */
function blockedAction({ fields, action, run }: Pause, conversationId: string): object {
  const own = { ...fields, status: action.status };
  if (fields.conversationId === conversationId) return own;
  const { messageId } = run.record;
  return {
    ...fields,
    conversationId,
    messageId,
    status: WAITS_FOR_SUB_AGENT,
    childBlockedActionsList: [own],
  };
}
