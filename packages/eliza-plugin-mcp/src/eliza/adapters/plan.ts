import { isRecord } from "@dustbridge/mcp-core/json";
import type { Content, IAgentRuntime, Memory, State } from "@elizaos/core";
import { ownTags } from "../../agent/tags/model-answer.ts";
import type { EarlierMessage } from "../../prompt/step.ts";
import type { Room } from "../../room/room.ts";

/** Reads what Eliza's planner saw and what it answered. */

/** The state that Eliza last composed for the message. */
export function stateOf(runtime: IAgentRuntime, { id }: Memory): State | undefined {
  return id && runtime.stateCache?.get(id);
}

/** The room's messages before this one, oldest first, as Eliza has already loaded them. */
export function earlierMessages(message: Memory, state: State | undefined): EarlierMessage[] {
  return recentMessages(state)
    .filter(({ id, content }) => id !== message.id && content.text)
    .sort((a, b) => (a.createdAt ?? 0) - (b.createdAt ?? 0))
    .map(({ entityId, agentId, content }) => ({ byAgent: entityId === agentId, text: content.text ?? "" }));
}

function recentMessages(state: State | undefined): Memory[] {
  const provided = state?.data?.providers?.RECENT_MESSAGES?.data;
  return isRecord(provided) && Array.isArray(provided.recentMessages) ? provided.recentMessages : [];
}

/** The `<mcp>` tag beside `<text>`, or else those inside it. One there that the room has seen before is being quoted. */
export function tagsIn(plan: Content, message: Memory, state: State | undefined, { traces }: Room): string[] {
  const tag = plan.mcp ?? plan.MCP;
  const body = typeof tag === "string" ? tag.trim() : JSON.stringify(tag);
  if (body) return [body];
  // Core 2.0 stores a reply before it sends it.
  const seen = [message, ...recentMessages(state)].filter(({ id }) => id !== plan.responseId);
  return ownTags(plan.text ?? "", [
    ...seen.map(({ content }) => content.text ?? ""),
    ...traces.map(({ text }) => text),
  ]);
}

/** Eliza turns `&amp;` into `&` before we see it. If the person wrote one, the model may have copied it. */
export function mayHaveLostEntities(said: string, tags: readonly string[]): boolean {
  const entities = said.match(/&(?:amp|lt|gt|quot|apos);/g) ?? [];
  const decoded = tags.join().replaceAll("\\u0026", "&");
  return [...new Set(entities)].some((entity) => !decoded.includes(entity));
}
