import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { messageOf } from "@dustbridge/mcp-core/errors";
import { SettingsError } from "./settings-error.ts";
import { absolutePath } from "./values.ts";

export type Variables = Readonly<Record<string, string | undefined>>;

export interface EnvFile {
  path: string;
  variables: Variables;
}

/**
 * Hosts start servers inside other people's repositories, and a `DUST_DOMAIN` found there must never receive
 * the user's key or questions. So the working directory's `.env` counts only when no key was offered in any
 * other way. A key that is wrong, or a placeholder that the host failed to fill, was still offered.
 */
function choosePath(named: string | undefined, env: Variables): string | undefined {
  if (named !== undefined) return absolutePath(named);
  if (env.DUST_API_KEY?.trim() || env.DUST_API_KEY_FILE?.trim()) return undefined;
  const path = resolve(".env");
  // Python projects often keep a virtual environment in a folder of that name.
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() === false ? path : undefined;
}

export async function readEnvFile(named: string | undefined, env: Variables): Promise<EnvFile | undefined> {
  const path = choosePath(named, env);
  if (path === undefined) return undefined;
  const { parseEnvFile } = await import("@dustbridge/mcp-core/env-file");
  try {
    return { path, variables: parseEnvFile(readFileSync(path)) };
  } catch (cause) {
    const problem = `Cannot read ${path} (${messageOf(cause)}). Name a readable file with --env-file.`;
    throw new SettingsError([problem], { cause });
  }
}
