import { type AgentOutput, toOutput } from "../conversations/messages.ts";
import { conversationPath, conversationUrl } from "../conversations/routes.ts";
import {
  conversationReply,
  currentMessages,
  RUNS_AGENTS,
  type WireAgentMessage,
  type WireConversation,
} from "../conversations/wire.ts";
import { DustError } from "../errors.ts";
import type { Transport } from "../http/transport.ts";
import { listBlocked, outOfReach, statusFor, WAITS_FOR_SUB_AGENT } from "./pauses.ts";
import type { Answer, Pause, RunQuery } from "./types.ts";

/** A run's messages: that of the agent who was asked, and then those of the agents who took over. */
interface StoredRun {
  conversation: WireConversation;
  first: WireAgentMessage;
  successors: WireAgentMessage[];
}

type Finder = (conversation: WireConversation, isWhole: boolean) => WireAgentMessage | undefined;

/** A run that someone waits for is nearly always among the newest messages. */
const RECENT_MESSAGES = 6;

/** The run as Dust has stored it. */
export async function readSnapshot(http: Transport, query: RunQuery, signal?: AbortSignal): Promise<Answer> {
  const { conversationId } = query;
  const { conversation, first, successors } = await readRun(http, query, signal);
  const output = successors.reduce(
    ({ files }: AgentOutput, message) => toOutput(message, conversationId, http.settings, { files }),
    toOutput(first, conversationId, http.settings),
  );
  const handovers = successors.map(({ sId, configuration }) => ({
    messageId: sId,
    agentId: configuration.sId,
    name: configuration.name,
  }));
  const isRunning = output.status === "running";
  const pending = isRunning ? await pausesOf(http, conversationId, successors.at(-1) ?? first, signal) : [];
  return {
    ...output,
    status: isRunning ? statusFor(pending) : output.status,
    conversationId,
    messageId: first.sId,
    url: conversationUrl(http.settings, conversation),
    pending,
    ...(handovers.length > 0 && { handovers }),
  };
}

export async function readRun(http: Transport, query: RunQuery, signal?: AbortSignal): Promise<StoredRun> {
  const { conversation, message: first } = await findMessage(http, query, finderFor(query), signal);
  const byParent = new Map(
    agentMessages(conversation).map((message) => [message.parentAgentMessageId, message]),
  );
  const chain = new Set([first]);
  for (const { sId } of chain) {
    const next = byParent.get(sId);
    if (next) chain.add(next);
  }
  return { conversation, first, successors: [...chain].slice(1) };
}

/** The agent that a person addressed, which for an agent that took over is the one at the start of the chain. */
export async function readAddressee(
  http: Transport,
  query: RunQuery,
  signal?: AbortSignal,
): Promise<{ id: string; name: string }> {
  const findStart: Finder = (conversation, isWhole) => {
    const chain = new Set([finderFor(query)(conversation, isWhole)]);
    for (const message of chain) {
      if (message?.parentAgentMessageId) chain.add(agentMessage(conversation, message.parentAgentMessageId));
    }
    return isWhole ? [...chain].findLast(Boolean) : [...chain].at(-1);
  };
  const { sId, name } = (await findMessage(http, query, findStart, signal)).message.configuration;
  return { id: sId, name };
}

async function pausesOf(
  http: Transport,
  conversationId: string,
  message: WireAgentMessage,
  signal?: AbortSignal,
): Promise<Pause[]> {
  const run = { conversationId, messageId: message.sId };
  const listed = await listBlocked(http, run, signal);
  const waiting = message.actions.find(({ status }) => status === WAITS_FOR_SUB_AGENT);
  if (listed.length > 0 || !waiting) return listed.flat();
  // Dust's list leaves out a sub-agent that the key cannot read. A second look rules out a reply in between.
  const { first: again } = await readRun(http, run, signal);
  if (!again.actions.some(({ sId, status }) => sId === waiting.sId && status === WAITS_FOR_SUB_AGENT))
    return [];
  return [
    outOfReach({ ...run, actionId: waiting.sId ?? "", tool: waiting.toolName ?? "", server: RUNS_AGENTS }),
  ];
}

function finderFor({ messageId }: RunQuery): Finder {
  if (messageId) return (conversation) => agentMessage(conversation, messageId);
  return (conversation, isWhole) => {
    const messages = agentMessages(conversation);
    // In a sub-agent's conversation no person has asked anything.
    return (
      messages.findLast((message) => !message.parentAgentMessageId) ?? (isWhole ? messages.at(-1) : undefined)
    );
  };
}

/** No route fetches one message, so this reads the end of its conversation, and then all of it. */
async function findMessage(
  http: Transport,
  { conversationId, messageId }: RunQuery,
  find: Finder,
  signal: AbortSignal | undefined,
): Promise<{ conversation: WireConversation; message: WireAgentMessage }> {
  for (const limit of [RECENT_MESSAGES, undefined]) {
    const request = { path: conversationPath(conversationId), query: { limit }, signal };
    const { conversation } = await http.json(request, conversationReply);
    const message = find(conversation, limit === undefined);
    if (message) return { conversation, message };
  }
  const wanted = messageId ? `no agent message ${JSON.stringify(messageId)}` : "no answer yet";
  throw new DustError("not_found", `Conversation ${conversationId} has ${wanted}. Check the ids.`);
}

function agentMessages(conversation: WireConversation): WireAgentMessage[] {
  return currentMessages(conversation).filter((message) => message.type === "agent_message");
}

/** In any version, since a retry leaves the earlier run readable. */
function agentMessage({ content }: WireConversation, id: string): WireAgentMessage | undefined {
  const message = content.flat().find(({ sId }) => sId === id);
  return message?.type === "agent_message" ? message : undefined;
}
