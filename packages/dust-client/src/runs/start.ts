import * as z from "zod";
import type { Agents } from "../agents/agents.ts";
import { postFragments } from "../conversations/conversations.ts";
import { CONVERSATIONS_PATH, conversationPath, conversationUrl } from "../conversations/routes.ts";
import { conversationReply, currentMessages, wireAgentMessage } from "../conversations/wire.ts";
import { DustError, hasCode } from "../errors.ts";
import type { Files } from "../files/files.ts";
import { type Fragment, toFragments } from "../files/fragments.ts";
import { validItems } from "../http/loose.ts";
import type { DustRequest } from "../http/request.ts";
import type { Transport } from "../http/transport.ts";
import { cancelIfAbandoned } from "./control.ts";
import { acceptedTimezone } from "./timezone.ts";
import type { AskOptions, Run } from "./types.ts";

const followUpReply = z.object({ agentMessages: validItems(wireAgentMessage) });

const LONGEST_USER_NAME = 255;

export function createStarter(
  http: Transport,
  agents: Agents,
  files: Files,
): (ask: AskOptions) => Promise<Run> {
  const { user } = http.settings;
  let timezone: string | undefined;

  async function post(ask: AskOptions, agentId: string, fragments: Fragment[]): Promise<Run> {
    timezone ??= acceptedTimezone(user.timezone);
    const { username, fullName } = ask.author ?? user;
    const context = {
      username: username?.slice(0, LONGEST_USER_NAME) || "api",
      fullName: fullName?.slice(0, LONGEST_USER_NAME),
      timezone,
      origin: "api",
    };
    const message = { content: ask.query, mentions: [{ configurationId: agentId }], context };
    try {
      return await (ask.conversationId
        ? followUp(http, ask, ask.conversationId, message)
        : openConversation(http, ask, message, fragments));
    } catch (error) {
      // A zone that is newer than this code. Dust refuses it before anything starts.
      const isZoneRefused = hasCode(error, "invalid_request") && /timezone/i.test(error.message);
      if (!isZoneRefused || context.timezone === "UTC") throw error;
      timezone = "UTC";
      return post(ask, agentId, fragments);
    }
  }

  return async (ask) => {
    const { agent, query, conversationId, signal } = ask;
    if (!query?.trim())
      throw new DustError("invalid_request", "The query is empty. Say what to ask the agent.");
    if (!agent) throw new DustError("invalid_request", "No agent is named. Pass an agent's name or id.");
    const { id } = typeof agent === "string" ? await agents.find(agent, { signal }) : agent;
    const fragments = await toFragments(ask.attachments ?? [], files, { conversationId, signal });
    if (conversationId) await postFragments(http, conversationId, fragments, signal);
    return cancelIfAbandoned(http, post(ask, id, fragments), signal);
  };
}

async function openConversation(
  http: Transport,
  ask: AskOptions,
  message: object,
  fragments: Fragment[],
): Promise<Run> {
  const body = { title: ask.title, message, contentFragments: fragments.length ? fragments : undefined };
  const { conversation } = await http.json(startRequest(CONVERSATIONS_PATH, body, ask), conversationReply);
  const reply = currentMessages(conversation).find(({ type }) => type === "agent_message");
  return toRun(http, conversation, reply?.sId);
}

async function followUp(
  http: Transport,
  ask: AskOptions,
  conversationId: string,
  message: object,
): Promise<Run> {
  const route = `${conversationPath(conversationId)}/messages`;
  const { agentMessages } = await http.json(startRequest(route, message, ask), followUpReply);
  return toRun(http, { sId: conversationId }, agentMessages[0]?.sId);
}

function startRequest(route: string, body: object, { skipToolsValidation, signal }: AskOptions): DustRequest {
  const json = skipToolsValidation === true ? { ...body, skipToolsValidation } : body;
  return { method: "POST", path: route, json, signal, startsRun: true };
}

function toRun(
  http: Transport,
  conversation: { sId: string; url?: string },
  messageId: string | undefined,
): Run {
  if (!messageId) {
    throw new DustError(
      "unexpected_response",
      `Dust stored the message in conversation ${conversation.sId} but started no agent. Either the agent's id ` +
        "is wrong, or an answer is still running there and Dust has queued the message behind it.",
    );
  }
  return { conversationId: conversation.sId, messageId, url: conversationUrl(http.settings, conversation) };
}
