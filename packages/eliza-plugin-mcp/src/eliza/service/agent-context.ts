import type { Variables } from "@dustbridge/mcp-core/hub";
import type { Logger } from "@dustbridge/mcp-core/logging";
import { stripControls } from "@dustbridge/mcp-core/terminal";
import type { IAgentRuntime } from "@elizaos/core";
import { variablesFrom } from "../../settings/variables.ts";
import type { EmbeddingRuntime } from "../embeddings/model.ts";

/** What the service needs of the program that runs it: an agent, or the `check` command. */
export interface AgentContext {
  /** `settings.mcp`, as written. */
  mcp: unknown;
  variables: Variables;
  logger: Logger;
  /** Without it, tools are ranked by keywords alone. */
  embeddings?: EmbeddingRuntime;
}

export function contextOf(runtime: IAgentRuntime): AgentContext {
  const log =
    (level: keyof Logger): Logger[keyof Logger] =>
    (message) =>
      runtime.logger[level](`[MCP] ${stripControls(message)}`);
  return {
    // `getSetting` drops objects, but only it finds, and decrypts, JSON text kept among the secrets.
    mcp: runtime.character.settings?.mcp ?? runtime.getSetting("mcp"),
    variables: variablesFrom((name) => runtime.getSetting(name)),
    logger: { debug: log("debug"), info: log("info"), warn: log("warn"), error: log("error") },
    embeddings: runtime,
  };
}
