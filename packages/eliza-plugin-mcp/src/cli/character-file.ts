import { dirname, resolve } from "node:path";
import { ConfigError, parseConfig, parseJson, readEnvFile, readTextFile } from "@dustbridge/mcp-core/hub";
import { silentLogger } from "@dustbridge/mcp-core/logging";
import { any as findUp } from "empathic/find";
import { z } from "zod";
import type { AgentContext } from "../eliza/service/agent-context.ts";
import { asText, ENV_FILES, readAll, settingMapsOf, watchOwnSettings } from "../settings/environment.ts";

const values = z.record(z.string(), z.unknown());
const characterSchema = z.object({
  secrets: values.optional(),
  settings: z.looseObject({ secrets: values.optional() }).optional(),
});

/** Gives a character file the settings and variables that it would have in a running agent. */
export function contextOfFile(file: string): AgentContext {
  if (/\.[cm]?[jt]s$/.test(file)) {
    throw new ConfigError(
      `${file} is code. Save the character as JSON, or only {"settings": {"mcp": …}}, and name that file.`,
    );
  }
  const { secrets, settings } = parseConfig(
    characterSchema,
    parseJson(readTextFile(resolve(file), "character"), file),
    file,
  );
  const maps = settingMapsOf({ secrets, settings });
  const own = readAll(maps, (name) => asText(maps.find((map) => map[name])?.[name]));
  const mcp = settings?.mcp ?? own.get("mcp");
  if (!mcp)
    throw new ConfigError(`${file} has no settings.mcp. List the servers under settings.mcp.servers.`);
  loadProjectEnv(dirname(resolve(file)));
  return {
    mcp,
    variables: (name) => own.get(name) ?? asText(process.env[name]),
    ownSettings: watchOwnSettings({ maps: () => maps, values: () => own }),
    logger: silentLogger,
  };
}

/** As in Eliza, the nearest file at or above the working directory fills in what the environment lacks. */
function loadProjectEnv(characterFolder: string): void {
  const file = findUp(ENV_FILES) ?? findUp(ENV_FILES, { cwd: characterFolder });
  for (const [name, value] of Object.entries(file ? readEnvFile(file, ".env") : {}))
    process.env[name] ??= value;
}
