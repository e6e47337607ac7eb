import { randomUUID } from "node:crypto";
import { cutKeepingIds, cutMiddle } from "@dustbridge/mcp-core/content";
import type { IAgentRuntime, Memory } from "@elizaos/core";
import type { Outcome, RecentCall, RoomRecord } from "./records.ts";

const RECENT = { calls: 4, argumentChars: 200, resultChars: 500, tailShare: 0.6 };
const MEMORY = { table: "mcp_calls", version: 1, argumentChars: 8000 };

/** Keeps enough of each call for a later turn to reuse the ids in it. */
export function addRecent(room: RoomRecord, outcomes: readonly Outcome[]): void {
  const added = outcomes.map(
    ({ call, ok, text }): RecentCall => ({
      ...call,
      arguments: cutMiddle(JSON.stringify(call.arguments), RECENT.argumentChars),
      ok,
      text: cutKeepingIds(text, RECENT.resultChars, RECENT.tailShare),
    }),
  );
  room.recent = [...room.recent, ...added].slice(-RECENT.calls);
}

/** In a table of its own and without an embedding, so that it costs later turns nothing. */
export async function storeMemory(runtime: IAgentRuntime, message: Memory, outcome: Outcome): Promise<void> {
  const { call, ok, text } = outcome;
  const memory: Memory = {
    id: randomUUID(),
    entityId: runtime.agentId,
    agentId: runtime.agentId,
    roomId: message.roomId,
    createdAt: Date.now(),
    content: {
      ...call,
      version: MEMORY.version,
      arguments: cutMiddle(JSON.stringify(call.arguments), MEMORY.argumentChars),
      ok,
      // Postgres refuses both in a JSON value.
      text: text.toWellFormed().replaceAll("\0", "\ufffd"),
    },
  };
  await runtime.createMemory(memory, MEMORY.table);
}
