import { readHostFile, resolvePath } from "@dustbridge/mcp-core/hub";
import { filledKeys, type WrittenServer } from "./server-settings.ts";

export function serversInFile(configFile: string, setting: string): WrittenServer[] {
  const { entries, folder } = readHostFile(resolvePath(configFile, process.cwd()), setting);
  return entries.map((server) => ({ ...server, folder }));
}

/**
 * The character's entries win over the file's. One that names no server of its own adds its keys to the
 * file's entry, which is how a shared file gets this agent's limits.
 */
export function mergeServers(inFile: WrittenServer[], inCharacter: WrittenServer[]): WrittenServer[] {
  const servers = new Map(inFile.map((server) => [server.key, server]));
  for (const own of inCharacter) servers.set(own.key, overlay(servers.get(own.key), own));
  return [...servers.values()];
}

function overlay(base: WrittenServer | undefined, own: WrittenServer): WrittenServer {
  const baseKeys = filledKeys.safeParse(base?.entry).data;
  const ownKeys = filledKeys.safeParse(own.entry).data;
  if (!base || !baseKeys || !ownKeys || ownKeys.command || ownKeys.url) return own;
  return { ...base, path: `${base.path} with ${own.path}`, entry: { ...baseKeys, ...ownKeys } };
}
