import { ApiError, invalidRequest } from "../api-error.ts";
import type { RequestContext } from "../http/env.ts";
import { type Caller, memberEmail, USER_EMAIL } from "../identity.ts";
import type { Agent } from "../runs/agent.ts";
import type { Run } from "../runs/run.ts";
import { agentNamed, openConversation, type State } from "../state.ts";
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
  const visibility = steered ? "pending" : "visible";
  const message = conversation.addUserMessage({ content, mentions, context, author, visibility });
  if (!agent) return { message };

  const origin = { agent, parent: message, author, user: caller.email, skipToolsValidation };
  const start = (): Run => startRun(state, conversation, origin, c.req);
  if (!steered) return { message, run: start() };

  steered.signal.addEventListener("abort", () => {
    if (conversation.isClosed) return;
    message.visibility = "visible";
    conversation.announce({ type: "user_message_promoted", messageId: message.sId });
    start();
  });
  return { message };
}

/** Opens a conversation as the member does in Dust's web app. */
export function postFromWebApp(state: State, agentName: string, content: string): Run {
  const agent = agentNamed(state, agentName);
  const conversation = openConversation(state, {});
  const parent = conversation.addUserMessage({
    content,
    mentions: [{ configurationId: agent.configuration.sId }],
    context: { username: "member", timezone: "UTC", email: USER_EMAIL, origin: "web" },
    author: USER_EMAIL,
  });
  return startRun(state, conversation, {
    agent,
    parent,
    author: USER_EMAIL,
    user: USER_EMAIL,
    isInWebApp: true,
  });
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
