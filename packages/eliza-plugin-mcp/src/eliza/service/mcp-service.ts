import { DustbridgeError } from "@dustbridge/mcp-core/errors";
import {
  type CallOptions,
  type CallToolResult,
  ConfigError,
  type GetPromptResult,
  type PromptMatch,
  type Query,
  type ReadResourceResult,
  type ResourceMatch,
  type SearchOptions,
  type ServerSnapshot,
  type ToolMatch,
  type ValidationOptions,
  type Variables,
  validateArguments,
} from "@dustbridge/mcp-core/hub";
import type { Logger } from "@dustbridge/mcp-core/logging";
import type { IAgentRuntime } from "@elizaos/core";
import { CLOSED_POLICY, type Policy } from "../../settings/policy.ts";
import { readServer } from "../../settings/server-settings.ts";
import { readSettings, type Settings } from "../../settings/settings.ts";
import { type AgentContext, contextOf } from "./agent-context.ts";
import { wasStopped } from "./early-stop.ts";
import { type ProviderData, type ServerInfo, toProviderData, toServerInfo } from "./peer-shapes.ts";
import { ServerPool } from "./server-pool.ts";

/**
 * The agent's MCP servers. It does not extend Eliza's `Service`, so that one build loads on every core.
 * `include` and `exclude` hold here; `access` and `approval` concern a person, so the actions apply them.
 */
export class McpService {
  static readonly serviceType = "mcp";
  readonly capabilityDescription = "Uses the tools, resources and prompts of MCP servers";
  readonly settings: Settings;
  /** The agent's logger, for text only. */
  readonly logger: Logger;
  readonly #variables: Variables;
  readonly #pool: ServerPool;

  /** Returns at once and connects afterwards: Eliza cannot stop a service that is still starting. */
  static async start(runtime: IAgentRuntime): Promise<McpService> {
    const service = new McpService(contextOf(runtime));
    if (wasStopped(runtime)) await service.stop();
    return service;
  }

  constructor({ mcp, variables, logger }: AgentContext) {
    const { settings, servers } = readSettings(mcp, variables);
    this.settings = settings;
    this.logger = logger;
    this.#variables = variables;
    this.#pool = new ServerPool(logger);
    for (const problem of settings.problems) logger.error(problem);
    for (const server of servers) this.#pool.add(server);
  }

  /** Resolves when every connection is closed and every process is gone. */
  stop(): Promise<void> {
    return this.#pool.stop();
  }

  /** Resolves once the first attempt of each server, or only of `server`, has ended, well or badly. */
  waitForInitialization(server?: string): Promise<void> {
    return this.#pool.ready(server);
  }

  /** A copy, as with `getProviderData` and `searchTools`: Eliza's logger rewrites what it is given. */
  getServers(): ServerInfo[] {
    return structuredClone(this.#pool.views.map(toServerInfo));
  }

  getProviderData(): ProviderData {
    return structuredClone(toProviderData(this.#pool.snapshots));
  }

  /** What each server offers this agent. Not a copy: unchanged parts keep their identity. */
  catalogue(): readonly ServerSnapshot[] {
    return this.#pool.snapshots;
  }

  /** An unknown server gets the strictest policy. */
  policyOf(server: string): Policy {
    return this.#pool.find(server)?.settings.policy ?? CLOSED_POLICY;
  }

  /** One line for each thing that is wrong with `args`; none when they fit the tool's schema. */
  validateArguments(server: string, tool: string, args: unknown, options?: ValidationOptions): string[] {
    const found = this.#pool.find(server)?.snapshot.tools.find(({ name }) => name === tool);
    return found
      ? validateArguments(found.inputSchema, args, options)
      : [`The server "${server}" has no tool "${tool}".`];
  }

  /** Hides in any text what is hidden in results. */
  hideSecrets(text: string): string {
    return this.#pool.hideSecrets(text);
  }

  /** Sends `args` as they are. A tool's own failure is a result with `isError`. */
  async callTool(
    server: string,
    tool: string,
    args?: Record<string, unknown>,
    options?: CallOptions,
  ): Promise<CallToolResult> {
    const hub = this.#pool.hubFor(server);
    if (this.policyOf(server).offers(tool)) return hub.callTool(server, tool, args, options);
    throw new DustbridgeError(
      "tool_excluded",
      `The tool "${tool}" is left out by the "include" or "exclude" setting of "${server}".`,
    );
  }

  async readResource(server: string, uri: string, options?: CallOptions): Promise<ReadResourceResult> {
    return this.#pool.hubFor(server).readResource(server, uri, options);
  }

  async getPrompt(
    server: string,
    name: string,
    args?: Record<string, string>,
    options?: CallOptions,
  ): Promise<GetPromptResult> {
    return this.#pool.hubFor(server).getPrompt(server, name, args, options);
  }

  /** Resolves when the new attempt has ended, well or badly. */
  async restartConnection(server: string): Promise<void> {
    await this.#pool.hubFor(server).restart(server);
    await this.#pool.ready(server);
  }

  /**
   * Adds or replaces a server until the agent stops, and resolves when its first attempt has ended.
   * `config` is an entry as in the settings; a bad one is refused and changes nothing.
   */
  async addServer(key: string, config: Record<string, unknown>): Promise<void> {
    const server = readServer({ key, path: key, entry: config }, this.#variables);
    if (server.error) throw new ConfigError(server.error);
    const replaced = !server.config && this.#pool.find(key) ? this.#pool.remove(key) : undefined;
    this.#pool.add(server);
    await (server.config ? this.#pool.ready(key) : replaced);
  }

  removeServer(key: string): Promise<void> {
    return this.#pool.remove(key);
  }

  /** Best first. Give one text for each need, and their results take turns. Waits for indexing only. */
  async searchTools(query: string | readonly string[], options?: SearchOptions): Promise<ToolMatch[]> {
    await this.#pool.search.settled();
    return structuredClone(this.rankTools([query].flat(), options));
  }

  /** As `searchTools`, but at once and uncopied. Each query may be several weighted texts. */
  rankTools(queries: readonly Query[], options?: SearchOptions): ToolMatch[] {
    return this.#pool.search.tools.search(queries, options);
  }

  /** Resources and resource templates together. */
  rankResources(queries: readonly Query[], options?: SearchOptions): ResourceMatch[] {
    return this.#pool.search.resources.search(queries, options);
  }

  rankPrompts(queries: readonly Query[], options?: SearchOptions): PromptMatch[] {
    return this.#pool.search.prompts.search(queries, options);
  }
}
