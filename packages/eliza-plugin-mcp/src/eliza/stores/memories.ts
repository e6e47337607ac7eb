import { randomUUID } from "node:crypto";
import { cutMiddle } from "@dustbridge/mcp-core/content";
import type { IAgentRuntime, Memory, UUID } from "@elizaos/core";
import type { Call, Outcome } from "../../room/room.ts";

const CALLS = { table: "mcp_calls", version: 1, argumentChars: 8000 };

/** Postgres refuses a lone surrogate and a NUL in a JSON value. */
export function storable(text: string): string {
  return text.toWellFormed().replaceAll("\0", "\ufffd");
}

/** In a table of its own and without an embedding, so that it costs later turns nothing. */
export async function rememberCall(
  runtime: IAgentRuntime,
  roomId: string,
  call: Call,
  { ok, text }: Outcome,
): Promise<void> {
  const { agentId } = runtime;
  const args = cutMiddle(JSON.stringify(call.arguments), CALLS.argumentChars);
  const content = { ...call, version: CALLS.version, arguments: args, ok, text: storable(text) };
  await runtime.createMemory(
    { id: randomUUID(), entityId: agentId, agentId, roomId: roomId as UUID, createdAt: Date.now(), content },
    CALLS.table,
  );
}

/** What Eliza would have done with a message that the plugin keeps from it. */
export async function rememberMessage(runtime: IAgentRuntime, message: Memory): Promise<void> {
  if (message.id && (await runtime.getMemoryById(message.id))) return;
  await runtime.createMemory(message, "messages");
}
