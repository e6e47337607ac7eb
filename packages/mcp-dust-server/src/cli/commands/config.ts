import { realpathSync } from "node:fs";
import { didYouMean } from "@dustbridge/mcp-core/suggest";
import { type Definition, SETTINGS } from "../../settings/definitions.ts";
import { readSetting, readSources } from "../../settings/load-settings.ts";
import { describeSkippedFile, misspeltLimits } from "../../settings/problems.ts";
import { SettingsError } from "../../settings/settings-error.ts";
import { type Flags, findGiven, type Sources } from "../../settings/sources.ts";
import { UsageError } from "../arguments.ts";
import { HOSTS, type Launch } from "./hosts.ts";

const EXAMPLE_WORKSPACE = "your_workspace_id";

/** A setting that was given, in its cleaned-up form: a host runs in another folder and another environment. */
function carryOver(definition: Definition, sources: Sources): string[] {
  if (definition.secret || definition.http || !findGiven(definition, sources)) return [];
  const { value, problem } = readSetting(definition, sources);
  if (problem && !definition.required) throw new SettingsError([problem]);
  if (problem) return [];
  return definition.repeats && Array.isArray(value) ? value : [String(value)];
}

function describeLaunch(sources: Sources, key: string): Launch {
  const args = [realpathSync(process.argv[1] ?? "")];
  const env: Launch["env"] = { DUST_API_KEY: key, DUST_WORKSPACE_ID: EXAMPLE_WORKSPACE };
  for (const [, definition] of SETTINGS) {
    const { variable, flag, argument } = definition;
    for (const text of carryOver(definition, sources)) {
      if (variable) env[variable] = text;
      else args.push(`--${flag}`, ...(argument ? [text] : []));
    }
  }
  if (env.DUST_API_KEY_FILE) delete env.DUST_API_KEY;
  return { command: process.execPath, args, env };
}

/** The entry goes to stdout and the advice to stderr, so that the output can be redirected to a file. */
export async function config(flags: Flags, [name = "", ...rest]: string[]): Promise<void> {
  const names = Object.keys(HOSTS);
  const host = names.includes(name) && rest.length === 0 ? HOSTS[name] : undefined;
  if (!host) throw new UsageError(`config takes one of ${names.join(", ")}.${didYouMean(name, names)}`);
  if (flags.http)
    throw new UsageError("config prints stdio entries. Over HTTP, a host needs only the URL and token.");

  const sources = await readSources(flags, process.env);
  const slips = misspeltLimits(sources);
  if (slips.length > 0) throw new SettingsError(slips);
  const launch = describeLaunch(sources, host.key);
  console.log(JSON.stringify(host.entry(launch), null, 2));
  console.error(`\nMerge this into ${host.destination}.\n${host.keyAdvice}`);
  const skipped = describeSkippedFile(sources);
  if (skipped) console.error(skipped);
  if (launch.env.DUST_WORKSPACE_ID === EXAMPLE_WORKSPACE) {
    console.error(`Replace ${EXAMPLE_WORKSPACE} with the part after /w/ in the address of any Dust page.`);
  }
}
