import type { Content } from "@elizaos/core";
import { ownTags } from "../turn/model-answer.ts";
import { isRequest } from "../turn/requests.ts";
import type { Turn } from "../turn/turn.ts";
import { isSummary, mayHaveLostEntities, recentMessages, stateOf } from "./state.ts";

/** The planner's `<mcp>` tags, unless the host's XML parser may have altered them. */
export function plannerTags(turn: Turn, plan: Content | undefined): string[] {
  const tags = plan ? writtenTags(turn, plan) : [];
  return mayHaveLostEntities(turn.message, tags.join()) ? [] : tags;
}

/** Whether the plugin's reply takes the place of the model's, whatever actions the model named. */
export function isForPlugin(turn: Turn, plan: Content): boolean {
  return turn.isAnswer || (!isSummary(plan) && writtenTags(turn, plan).some(isRequest));
}

/** Beside `<text>`, or else inside it. One there that the room has seen before is being quoted. */
function writtenTags(turn: Turn, plan: Content): string[] {
  const tag = plan.mcp ?? plan.MCP;
  const body = typeof tag === "string" ? tag.trim() : JSON.stringify(tag);
  if (body) return [body];
  // Core 2.0 stores a reply before it sends it.
  const seen = [turn.message, ...recentMessages(stateOf(turn))].filter(({ id }) => id !== plan.responseId);
  const sources = [
    ...seen.map(({ content }) => content.text ?? ""),
    ...turn.room.recent.map(({ text }) => text),
  ];
  return ownTags(plan.text ?? "", sources);
}
