import { readHostFile, resolvePath, type Variables } from "@dustbridge/mcp-core/hub";
import { isRecord } from "@dustbridge/mcp-core/json";
import { didYouMean, inQuotes, nearMisses } from "@dustbridge/mcp-core/suggest";
import { filledKeys, type WrittenServer } from "./server-settings.ts";

type Keys = Record<string, unknown>;

export function serversInFile(configFile: string, setting: string, variables: Variables): WrittenServer[] {
  const { entries, folder } = readHostFile(resolvePath(configFile, process.cwd()), setting, variables);
  return entries.map((server) => ({ ...server, folder }));
}

/**
 * The character's entries win over the file's. One that names no server of its own adds its keys to the
 * file's entry, which is how a shared file gets this agent's limits.
 */
export function mergeServers(inFile: WrittenServer[], inCharacter: WrittenServer[]): WrittenServer[] {
  const fileServers = new Map(inFile.map((server) => [server.key, server]));
  const servers = new Map(fileServers);
  const faults = new Map<string, string>();
  for (const own of inCharacter) {
    const added = addedKeys(own);
    const base = fileServers.get(own.key);
    servers.set(own.key, added && base ? overlay(base, added, own.path) : own);
    if (!added || base) continue;
    // Limits under a misspelt key must not leave the server that they were meant for running without them.
    for (const key of nearMisses(own.key, fileServers.keys())) {
      faults.set(
        key,
        `${own.path}: the configFile has no such server.${didYouMean(own.key, [key], inQuotes)}`,
      );
    }
  }
  return [...servers.values()].map((server) => ({ ...server, fault: faults.get(server.key) }));
}

function addedKeys({ entry }: WrittenServer): Keys | undefined {
  const keys = filledKeys.safeParse(entry).data;
  return keys?.command || keys?.url ? undefined : keys;
}

function overlay(base: WrittenServer, added: Keys, path: string): WrittenServer {
  if (!isRecord(base.entry)) return added.disabled === true ? { ...base, entry: added } : base;
  const { include, exclude, ...inherited } = base.entry;
  return {
    ...base,
    path: `${base.path} with ${path}`,
    entry: mergeKeys(inherited, added),
    outerLimits: { path: base.path, entry: { include, exclude } },
  };
}

/** Maps, such as `env`, are merged key by key. */
function mergeKeys(base: Keys, added: Keys): Keys {
  const merged = Object.entries(added).map(([key, value]) => {
    const under = base[key];
    return [key, isRecord(under) && isRecord(value) ? { ...under, ...value } : value];
  });
  return { ...base, ...Object.fromEntries(merged) };
}
