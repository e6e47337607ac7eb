import { statSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { readEnvFile } from "@dustbridge/mcp-core/hub";

const PROJECT_FOLDER = join(import.meta.dirname, "../..");

/** Adds the working directory's `.env` to the environment, then moves to the character's folder. */
export function loadEnvironment(): void {
  const hasFile = statSync(".env", { throwIfNoEntry: false })?.isFile();
  for (const [name, value] of Object.entries(hasFile ? readEnvFile(".env", "Settings") : {})) {
    if (!setting(name)) process.env[name] = value;
  }
  // The character's paths are relative to its folder, and its `node` should be the one that runs this.
  process.chdir(PROJECT_FOLDER);
  process.env.PATH = [dirname(process.execPath), process.env.PATH].filter(Boolean).join(delimiter);
}

/** A variable that was left blank counts as not set. */
export function setting(name: string): string | undefined {
  return process.env[name]?.trim() || undefined;
}

/** The variables that are set and whose names start with `prefix`. */
export function settingsUnder(prefix: string): Record<string, string> {
  const names = Object.keys(process.env).filter((name) => name.startsWith(prefix));
  return Object.fromEntries(
    names.flatMap((name) => {
      const value = setting(name);
      return value ? [[name, value]] : [];
    }),
  );
}
