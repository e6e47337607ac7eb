import { ApiError, invalidRequest } from "../api-error.ts";
import type { RequestContext } from "../http/env.ts";
import { type Caller, memberEmail, userJson } from "../identity.ts";
import type { Agent } from "../runs/agent.ts";
import type { Run } from "../runs/run.ts";
import type { State } from "../state.ts";
import type { Conversation, Post } from "./conversation.ts";
import { checkContext, type MessageBody } from "./message-schema.ts";
import { startRun } from "./start-run.ts";

/** Stores a user message, and starts the agent that it mentions. */
export function postMessage(
  state: State,
  conversation: Conversation,
  body: MessageBody & { skipToolsValidation: boolean },
  c: RequestContext,
): { message: Post; run?: Run } {
  const { caller } = c.var;
  checkContext(body, caller, c.req.header("x-zendesk-user-id"));
  const agent = mentionedAgent(state, body, caller);
  const [busy] = conversation.running;
  if (agent && busy && busy.origin.agent !== agent) {
    throw invalidRequest("Another agent is still running in this conversation.");
  }

  const { content, mentions, context, skipToolsValidation } = body;
  const author = caller.email ?? memberEmail(context.email);
  const steered = agent && caller.email ? busy : undefined;
  const message = {
    ...state.newIds(),
    type: "user_message" as const,
    created: Date.now(),
    visibility: steered ? "pending" : "visible",
    version: 0,
    rank: conversation.slots.length,
    user: author ? userJson(author) : null,
    mentions,
    content,
    context,
  };
  conversation.addPost(message);
  if (author) conversation.participants.add(author);
  conversation.announce({ type: "user_message_new", messageId: message.sId, message });
  if (!agent) return { message };

  const origin = { agent, parent: message, version: 0, author, skipToolsValidation };
  const start = (): Run =>
    startRun(state, conversation, { ...origin, rank: conversation.slots.length }, c.req);
  if (!steered) return { message, run: start() };

  steered.signal.addEventListener("abort", () => {
    if (conversation.isClosed) return;
    message.visibility = "visible";
    conversation.announce({ type: "user_message_promoted", messageId: message.sId });
    start();
  });
  return { message };
}

/** An id that matches nothing is not an error: the message is stored, and nobody answers. */
function mentionedAgent(state: State, { mentions }: MessageBody, caller: Caller): Agent | undefined {
  const mention = mentions.find((one) => "configurationId" in one);
  const agent = mention && state.agents.get(mention.configurationId);
  if (!agent) return undefined;
  const { status, scope, name } = agent.configuration;
  if (status !== "active" || (scope === "hidden" && caller.role !== "admin")) {
    throw new ApiError(400, "agent_inaccessible", `The agent ${name} is disabled or off limits.`);
  }
  return agent;
}
