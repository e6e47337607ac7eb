import { toOutput } from "../conversations/messages.ts";
import { conversationPath, conversationUrl } from "../conversations/routes.ts";
import { conversationReply, currentMessages } from "../conversations/wire.ts";
import { DustError } from "../errors.ts";
import type { Transport } from "../http/transport.ts";
import type { CallOptions } from "../options.ts";
import { listPauses, statusFor } from "./pauses.ts";
import type { Answer, RunQuery } from "./types.ts";

/** A run that someone waits for is nearly always among the newest messages. */
const RECENT_MESSAGES = 6;

/** The run as Dust has stored it. No route fetches one message, so this reads its conversation. */
export async function readSnapshot(http: Transport, query: RunQuery, signal?: AbortSignal): Promise<Answer> {
  const answer =
    (await findAnswer(http, query, { limit: RECENT_MESSAGES, signal })) ??
    (await findAnswer(http, query, { signal }));
  if (!answer) {
    const wanted = query.messageId ? `no agent message ${JSON.stringify(query.messageId)}` : "no answer yet";
    throw new DustError("not_found", `Conversation ${query.conversationId} has ${wanted}. Check the ids.`);
  }
  if (answer.status !== "running") return answer;
  const pending = await listPauses(http, answer, signal);
  return { ...answer, status: statusFor(pending), pending };
}

async function findAnswer(
  http: Transport,
  { conversationId, messageId }: RunQuery,
  { limit, signal }: CallOptions & { limit?: number },
): Promise<Answer | undefined> {
  const request = { path: conversationPath(conversationId), query: { limit }, signal };
  const { conversation } = await http.json(request, conversationReply);
  const message = messageId
    ? conversation.content.flat().find(({ sId }) => sId === messageId)
    : currentMessages(conversation).findLast(({ type }) => type === "agent_message");
  if (message?.type !== "agent_message") return undefined;
  const url = conversationUrl(http.settings, conversation);
  return { ...toOutput(message), conversationId, messageId: message.sId, url, pending: [] };
}
