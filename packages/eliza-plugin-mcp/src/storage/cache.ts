import { DustbridgeError } from "@dustbridge/mcp-core/errors";
import type { IAgentRuntime } from "@elizaos/core";
import { z } from "zod";

const VERSION = 1;

/** JSON text inside, because Postgres reorders the keys of a JSON value and refuses some characters. */
const envelopeSchema = z.object({ version: z.literal(VERSION), json: z.string() });

export async function readStored<Value>(runtime: IAgentRuntime, key: string): Promise<Value | undefined> {
  const stored = await runtime.getCache<unknown>(key);
  if (stored === undefined || stored === null) return undefined;
  const envelope = envelopeSchema.safeParse(stored);
  if (envelope.success) return JSON.parse(envelope.data.json) as Value;
  throw new DustbridgeError(
    "unknown_version",
    `The cache entry "${key}" was written by a newer MCP plugin. Upgrade the plugin, or delete the entry.`,
  );
}

export async function writeStored(runtime: IAgentRuntime, key: string, value: unknown): Promise<void> {
  if (await runtime.setCache(key, { version: VERSION, json: JSON.stringify(value) })) return;
  throw new DustbridgeError(
    "not_stored",
    `The agent's database did not store "${key}". See the agent's log.`,
  );
}
