import type { Logger } from "@dustbridge/mcp-core/logging";
import { type HttpOptions, type RunningHttpServer, serveOverHttp } from "@dustbridge/mcp-core/serve";
import { type Logger as JsonLogger, pino } from "pino";
import { Monitor } from "../../monitoring/monitor.ts";
import { Readiness } from "../../monitoring/readiness.ts";
import type { DustServerOptions } from "../../options.ts";
import { createDustServerFactory } from "../../server.ts";
import type { Settings } from "../../settings/definitions.ts";
import type { Sources } from "../../settings/sources.ts";
import { separateCallers } from "../../team/separate-callers.ts";
import { connectToDust, settingName } from "../connect.ts";
import { createLogger } from "../logger.ts";

function createJsonLogger({ debug }: Settings): JsonLogger {
  const formatters = { level: (level: string) => ({ level }) };
  const level = debug ? "debug" : "info";
  return pino({ level, formatters, base: null, timestamp: pino.stdTimeFunctions.isoTime }, process.stderr);
}

function httpOptions(
  settings: Settings,
  sources: Sources,
): Omit<HttpOptions, "maxMessageBytes" | "logger" | "monitor"> {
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
    settingNames: {
      host: settingName("host", sources),
      port: settingName("port", sources),
      allowedHosts: settingName("allowedHosts", sources),
      token: settingName("authToken", sources),
      oauth: settingName("oauthIssuer", sources),
    },
  };
}

interface HttpSetup {
  logger: Logger;
  listen(options: DustServerOptions, maxMessageBytes: number): Promise<RunningHttpServer>;
}

/** The logs, metrics and separation that many callers need, and that one person on stdio need not load. */
export function setUpHttp(settings: Settings, sources: Sources): HttpSetup {
  const log = createJsonLogger(settings);
  const logger = createLogger(settings, log);
  const http = httpOptions(settings, sources);
  const readiness = new Readiness(connectToDust(settings, sources, logger, { maxRetries: 0 }), logger);
  const monitor = new Monitor(log, readiness);

  function listen(options: DustServerOptions, maxMessageBytes: number): Promise<RunningHttpServer> {
    const { rateLimit, shareConversations, username, fullName } = settings;
    const team = {
      dust: options.dust,
      rateLimit,
      shareConversations,
      staticTokenAuthor: { username, fullName },
    };
    const middleware = [monitor.watchCall, ...(http.oauth ? [separateCallers(team)] : [])];
    return serveOverHttp(createDustServerFactory(options, middleware), {
      ...http,
      monitor,
      logger,
      maxMessageBytes,
    });
  }
  return { logger, listen };
}
