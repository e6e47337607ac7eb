import { isRecord } from "@dustbridge/mcp-core/json";
import type { Content, Memory, State } from "@elizaos/core";
import type { Line } from "../prompts/conversation.ts";
import type { Turn } from "../turn/turn.ts";

/** The state that the host last composed for the turn. */
export function stateOf({ runtime, message }: Turn): State | undefined {
  return message.id && runtime.stateCache.get(message.id);
}

export function recentMessages(state: State | undefined): Memory[] {
  const provided = state?.data?.providers?.RECENT_MESSAGES?.data;
  return isRecord(provided) && Array.isArray(provided.recentMessages) ? provided.recentMessages : [];
}

/** The room's messages before this one, oldest first, as the host has already loaded them. */
export function earlierLines(message: Memory, state: State | undefined): Line[] {
  return recentMessages(state)
    .filter(({ id, content }) => id !== message.id && content.text)
    .sort((a, b) => (a.createdAt ?? 0) - (b.createdAt ?? 0))
    .map(({ entityId, agentId, content }) => ({ byAgent: entityId === agentId, text: content.text ?? "" }));
}

/** Multi-step mode gives its steps this text, and the handler no other sign. */
export function isMultiStep(responses: readonly Memory[] | undefined): boolean {
  const content = responses?.[0]?.content;
  return content?.text === `🔎 Executing action: ${content?.actions?.[0]}`;
}

/** The host compares action names without case or underscores. */
export function foldActionName(name: string): string {
  return name.toLowerCase().replaceAll("_", "");
}

/** Takes this step's parameters out of the state, where the host would leave them for the next step too. */
export function takeStepParameters(
  state: State | undefined,
  responses: readonly Memory[] | undefined,
): string[] {
  const key = foldActionName(responses?.[0]?.content.actions?.[0] ?? "");
  const data: Record<string, unknown> = state?.data ?? {};
  const given = data[key];
  if (!isRecord(given)) return [];
  delete data[key];
  const { _source, _timestamp, ...parameters } = given;
  return [JSON.stringify(parameters)];
}

/** The host turns `&amp;` into `&` before we see it. If the person wrote one, the model may have copied it. */
export function mayHaveLostEntities(message: Memory, body: string): boolean {
  const entities = message.content.text?.match(/&(?:amp|lt|gt|quot|apos);/g) ?? [];
  const decoded = body.replaceAll("\\u0026", "&");
  return [...new Set(entities)].some((entity) => !decoded.includes(entity));
}

/** The agent's reply in this turn, or `undefined` if it chose silence. */
export function spokenText(responses: readonly Memory[] | undefined): string | undefined {
  const content = responses?.at(-1)?.content;
  if (!content?.actions?.some((action) => action !== "IGNORE")) return undefined;
  const sent = isRecord(content.actionCallbacks) ? content.actionCallbacks : content;
  return String(sent.text ?? "");
}

export function isSummary({ actions }: Content): boolean {
  return actions?.[0] === "MULTI_STEP_SUMMARY";
}
