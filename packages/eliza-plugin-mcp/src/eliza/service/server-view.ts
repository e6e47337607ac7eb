import type { ServerSnapshot, Tool } from "@dustbridge/mcp-core/hub";
import type { ServerSettings } from "../../settings/server-settings.ts";

/** A server as this agent sees it: only the tools that `include` and `exclude` let through. */
export class ServerView {
  readonly settings: ServerSettings;
  #snapshot: ServerSnapshot;
  #source: ServerSnapshot | undefined;
  #offered: { tools: readonly Tool[]; warnings: readonly string[] } = { tools: [], warnings: [] };

  constructor(settings: ServerSettings) {
    const { key, title = key, error, config, warnings } = settings;
    const idleStatus = error ? "disconnected" : "disabled";
    const empty = { tools: [], resources: [], resourceTemplates: [], prompts: [] };
    this.settings = settings;
    this.#snapshot = { key, title, status: config ? "connecting" : idleStatus, error, warnings, ...empty };
  }

  get snapshot(): ServerSnapshot {
    return this.#snapshot;
  }

  /** Takes the hub's latest word, and returns the warnings about settings that it newly gives rise to. */
  update(source: ServerSnapshot): string[] {
    if (source === this.#source) return [];
    const before = this.#offered;
    if (source.tools !== this.#source?.tools) this.#offered = this.#filter(source.tools);
    const { tools, warnings } = this.#offered;
    this.#source = source;
    this.#snapshot = {
      ...source,
      tools,
      warnings: [...this.settings.warnings, ...warnings, ...source.warnings],
    };
    return warnings.filter((warning) => !before.warnings.includes(warning));
  }

  #filter(all: readonly Tool[]): { tools: Tool[]; warnings: string[] } {
    const { policy } = this.settings;
    return {
      tools: all.filter(({ name }) => policy.offers(name)),
      warnings: all.length > 0 ? policy.idlePatterns(all.map(({ name }) => name)) : [],
    };
  }
}
