import { createDustClient, type DustClient } from "@dustbridge/dust-client";
import { createSafeLogger, type Logger } from "@dustbridge/mcp-core/logging";
import { createRedactor } from "@dustbridge/mcp-core/redaction";
import { DEFINITIONS, type Definition, type SettingKey, type Settings } from "../settings/definitions.ts";
import { findGiven, type Sources } from "../settings/sources.ts";

/** Writes to stderr only, since stdout belongs to the protocol or to the answer. */
export function createLogger({ apiKey, authToken, debug }: Settings): Logger {
  const write = (line: string): void => void process.stderr.write(`${line}\n`);
  // A host that has closed our stderr must not take the server down with it.
  process.stderr.on("error", () => {});
  return createSafeLogger(
    {
      debug: (message) => debug && write(message),
      info: write,
      warn: (message) => write(`warning: ${message}`),
      error: (message) => write(`error: ${message}`),
    },
    createRedactor([apiKey, authToken]),
  );
}

/** The name under which the person set it. Callers read these messages, so it leaves out the file's path. */
export function settingName(key: SettingKey, sources: Sources): string {
  const definition: Definition = DEFINITIONS[key];
  const flag = `--${definition.flag}`;
  return findGiven(definition, sources)?.place === flag ? flag : (definition.variable ?? flag);
}

export function connectToDust(
  settings: Settings,
  sources: Sources,
  logger: Logger,
  { maxRetries }: { maxRetries?: number } = {},
): DustClient {
  const { workspaceId, apiKey, domain, username, fullName, timezone, debug } = settings;
  return createDustClient({
    workspaceId,
    apiKey,
    baseUrl: domain,
    user: { username, fullName, timezone },
    maxRetries,
    onRequest: debug ? logger.debug : undefined,
    settingNames: {
      apiKey: settingName("apiKey", sources),
      workspaceId: settingName("workspaceId", sources),
      baseUrl: settingName("domain", sources),
    },
  });
}
