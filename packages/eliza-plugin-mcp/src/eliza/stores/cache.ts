import { DustbridgeError } from "@dustbridge/mcp-core/errors";
import { parseExactJson } from "@dustbridge/mcp-core/json";
import type { IAgentRuntime } from "@elizaos/core";
import { z } from "zod";

/** JSON text inside, because Postgres reorders the keys of a JSON value and refuses some characters. */
const envelopeSchema = z.object({ version: z.int().min(1), json: z.string() });

/** An entry of the agent's cache, in any version up to `latest`. */
export async function readStored(
  runtime: IAgentRuntime,
  key: string,
  latest: number,
): Promise<{ version: number; value: unknown } | undefined> {
  const stored = await runtime.getCache<unknown>(key);
  if (stored === undefined || stored === null) return undefined;
  const { data } = envelopeSchema.safeParse(stored);
  if (data && data.version <= latest) return { version: data.version, value: parseExactJson(data.json) };
  throw new DustbridgeError(
    "unknown_version",
    `The cache entry "${key}" was written by a newer MCP plugin. Upgrade the plugin, or delete the entry.`,
  );
}

export async function writeStored(
  runtime: IAgentRuntime,
  key: string,
  version: number,
  value: unknown,
): Promise<void> {
  if (await runtime.setCache(key, { version, json: JSON.stringify(value) })) return;
  throw new DustbridgeError(
    "not_stored",
    `The agent's database did not store "${key}". See the agent's log.`,
  );
}
