import { basename, dirname } from "node:path";
import { z } from "zod";
import { ConfigError, parseConfig } from "./config-error.ts";
import { readTextFile } from "./files.ts";
import { parseJson } from "./json.ts";

const servers = z
  .record(z.string(), z.unknown(), "expected an object with one key for each server")
  .optional();
const hostFileSchema = z.object({ mcpServers: servers, servers, mcp: z.object({ servers }).optional() });

export interface HostFile {
  entries: { key: string; path: string; entry: unknown }[];
  /** The project that the file belongs to, when its place tells. */
  folder: string | undefined;
}

/** Reads the servers out of a Claude, Cursor or VS Code file. The entries themselves are not checked. */
export function readHostFile(file: string, setting: string): HostFile {
  const content = parseConfig(hostFileSchema, parseJson(readTextFile(file, setting), file), file);
  const sections = Object.entries({
    mcpServers: content.mcpServers,
    servers: content.servers,
    "mcp.servers": content.mcp?.servers,
  });
  if (sections.every(([, section]) => !section)) {
    throw new ConfigError(`${setting}: ${file} has neither "mcpServers" nor "servers".`);
  }
  const entries = sections.flatMap(([name, section = {}]) =>
    Object.entries(section).map(([key, entry]) => ({ key, path: `${file}: ${name}.${key}`, entry })),
  );
  return { entries, folder: projectOf(file) };
}

function projectOf(file: string): string | undefined {
  if (basename(file) === ".mcp.json") return dirname(file);
  return [".vscode", ".cursor"].includes(basename(dirname(file))) ? dirname(dirname(file)) : undefined;
}
