import type { IAgentRuntime } from "@elizaos/core";
import type { GrantKey, Grants } from "../../agent/ports.ts";
import type { Binding } from "../../room/room.ts";
import { readStored, writeStored } from "./cache.ts";

const VERSION = 2;

function cacheKey({ personId, server, name }: GrantKey): string {
  return `mcp:always:${personId}:${JSON.stringify([server, name])}`;
}

export function openGrants(runtime: IAgentRuntime): Grants {
  const read = async (key: GrantKey): Promise<Binding | undefined> => {
    const stored = await readStored(runtime, cacheKey(key), VERSION);
    // Version 1 held the hash of the tool's definition alone.
    return stored?.version === 1 ? { tool: String(stored.value) } : (stored?.value as Binding | undefined);
  };
  return {
    read,
    async write(key, binding) {
      // Refuses to overwrite what a newer release wrote.
      await read(key);
      await writeStored(runtime, cacheKey(key), VERSION, binding);
    },
    delete: async (key) => void (await runtime.deleteCache(cacheKey(key))),
  };
}
