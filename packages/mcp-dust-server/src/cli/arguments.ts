import { type ParseArgsOptionsConfig, parseArgs } from "node:util";
import { DustbridgeError, messageOf } from "@dustbridge/mcp-core/errors";
import { didYouMean } from "@dustbridge/mcp-core/suggest";
import { SETTINGS } from "../settings/definitions.ts";
import type { Flags } from "../settings/sources.ts";

export class UsageError extends DustbridgeError<"usage"> {
  override name = "UsageError";

  constructor(message: string) {
    super("usage", message);
  }
}

const OPTIONS: ParseArgsOptionsConfig = {
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
  "env-file": { type: "string" },
  agent: { type: "string" },
  conversation: { type: "string" },
};
for (const [, { flag, argument }] of SETTINGS) {
  if (flag) OPTIONS[flag] = { type: argument ? "string" : "boolean", multiple: true };
}

function describeUnknown(flag: string): string {
  const asVariable = `_${flag.slice(2).replaceAll("-", "_").toUpperCase()}`;
  const secret = SETTINGS.find(([, { secret, variable }]) => secret && variable?.endsWith(asVariable))?.[1];
  if (secret)
    return `There is no ${flag}, since other users can read a command line. Set ${secret.variable}.`;
  const known = Object.keys(OPTIONS).map((name) => `--${name}`);
  return `Unknown option ${flag}.${didYouMean(flag, known)}`;
}

export function parseArguments(args: string[]): { flags: Flags; words: string[] } {
  try {
    const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
    const flags = Object.entries(values).map(([flag, value]) => [flag, [value].flat().map(String)]);
    return { flags: Object.fromEntries(flags), words: positionals };
  } catch (error) {
    const { tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
    const unknown = tokens.find((token) => token.kind === "option" && !Object.hasOwn(OPTIONS, token.name));
    throw new UsageError(unknown?.kind === "option" ? describeUnknown(unknown.rawName) : messageOf(error));
  }
}
