import { statSync } from "node:fs";
import { readEnvFile } from "@dustbridge/mcp-core/hub";

/** Adds the working directory's `.env` to the environment. */
export function loadEnvironment(): void {
  const hasFile = statSync(".env", { throwIfNoEntry: false })?.isFile();
  for (const [name, value] of Object.entries(hasFile ? readEnvFile(".env", "Settings") : {})) {
    if (!setting(name)) process.env[name] = value;
  }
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
