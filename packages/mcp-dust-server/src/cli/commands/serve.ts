import { createHmac } from "node:crypto";
import type { Logger } from "@dustbridge/mcp-core/logging";
import { drainOnSignals, type HttpOptions, hostOnHttp, hostOnStdio } from "@dustbridge/mcp-core/serve";
import type { DustServerOptions } from "../../options.ts";
import { createDustServerFactory } from "../../server.ts";
import type { Settings } from "../../settings/definitions.ts";
import { loadSettings, readSources } from "../../settings/load-settings.ts";
import type { Flags, Sources } from "../../settings/sources.ts";
import { connectToDust, settingName } from "../connect.ts";
import { createLogger } from "../logger.ts";
import { PROGRAM, VERSION } from "../program.ts";

/** Dust's largest attachment (50 MiB) as base64, with room for the rest of the call. */
const MAX_MESSAGE_BYTES = 72 * 1024 * 1024;

/** Replicas share the API key and no caller knows it. Callers do know the bearer token, so it plays no part. */
function deriveStateKey({ apiKey, workspaceId }: Settings): Uint8Array {
  return createHmac("sha256", apiKey).update(`${PROGRAM} request state 1 ${workspaceId}`).digest();
}

function serverOptions(settings: Settings): Omit<DustServerOptions, "dust" | "shutdown" | "logger"> {
  const { agentId: id, agentName: name } = settings;
  return {
    name: settings.name,
    version: VERSION,
    workspaceName: settings.workspaceName,
    defaultAgent: id || name ? { id, name } : undefined,
    pinnedAgents: settings.pinnedAgents,
    allowedAgents: settings.allowedAgents,
    toolsets: settings.toolsets,
    readOnly: settings.readOnly,
    waitMs: Math.ceil(settings.timeout * 1000),
    allowedDirs: settings.allowedDirs,
    skipToolsValidation: settings.skipToolApproval,
    stateKey: deriveStateKey(settings),
    maxRuns: settings.maxRuns,
  };
}

function httpOptions(settings: Settings, sources: Sources, logger: Logger): HttpOptions {
  const {
    oauthIssuer: issuer,
    oauthJwksUrl: jwksUrl,
    oauthAudience: audience,
    oauthScopes: scopes = [],
  } = settings;
  return {
    host: settings.host,
    port: settings.port,
    publicUrl: settings.publicUrl,
    allowedHosts: settings.allowedHosts,
    token: settings.authToken,
    oauth: issuer && jwksUrl ? { issuer, jwksUrl, audience, scopes } : undefined,
    maxMessageBytes: MAX_MESSAGE_BYTES,
    logger,
    settingNames: {
      host: settingName("host", sources),
      port: settingName("port", sources),
      allowedHosts: settingName("allowedHosts", sources),
      token: settingName("authToken", sources),
      oauth: settingName("oauthIssuer", sources),
    },
  };
}

/**
 * Open answers outlive V8's quick collections, so under load it would grow its young heap to 128 MB, which
 * is more than hundreds of answers hold. Node has no API for this, and the flag for the size itself works
 * only on the command line.
 */
async function keepYoungHeapSmall(): Promise<void> {
  if (process.versions.bun) return;
  (await import("node:v8")).setFlagsFromString("--semi-space-growth-factor=1");
}

export async function serve(flags: Flags): Promise<void> {
  const sources = await readSources(flags, process.env);
  const settings = loadSettings(sources);
  const logger = createLogger(settings);
  const shutdown = new AbortController();
  // Giving up on a rate limit before the call's own wait ends lets the caller hear Dust's reason.
  const maxRateLimitWaitMs = Math.min(65_000, settings.timeout * 750);
  const dust = connectToDust(settings, sources, logger, { maxRateLimitWaitMs });
  const factory = createDustServerFactory({
    ...serverOptions(settings),
    dust,
    logger,
    shutdown: shutdown.signal,
  });

  if (settings.http) await keepYoungHeapSmall();
  const http = settings.http ? await hostOnHttp(factory, httpOptions(settings, sources, logger)) : undefined;
  drainOnSignals(http ?? hostOnStdio(factory, { maxMessageBytes: MAX_MESSAGE_BYTES, logger }), shutdown);

  const from = sources.file ? `, settings from ${sources.file.path}` : "";
  logger.info(
    `${PROGRAM} ${VERSION} on ${http?.url ?? "stdio"} for workspace ${settings.workspaceId} at ${settings.domain}${from}`,
  );
}
