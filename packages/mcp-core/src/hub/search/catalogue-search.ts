import type { Prompt, Resource, ResourceTemplateType, Tool } from "@modelcontextprotocol/client";
import type { ServerSnapshot } from "../types.ts";
import { schemaText } from "./schema-text.ts";
import { SearchIndex } from "./search-index.ts";

export type ToolMatch = Tool & { server: string };
/** Tell a template by `"uriTemplate" in match`. */
export type ResourceMatch = (Resource | ResourceTemplateType) & { server: string };
export type PromptMatch = Prompt & { server: string };

/** A long title or long instructions would drown what tells one of a server's tools from another. */
const ABOUT_INDEXED = 300;

/** Keeps the tools, resources and prompts of a changing set of servers searchable. */
export class CatalogueSearch {
  readonly tools = new SearchIndex<ToolMatch>((tool) => schemaText(tool.inputSchema));
  readonly resources = new SearchIndex<ResourceMatch>((resource) => [
    "uriTemplate" in resource ? resource.uriTemplate : resource.uri,
  ]);
  readonly prompts = new SearchIndex<PromptMatch>((prompt) =>
    (prompt.arguments ?? []).flatMap(({ name, description }) => [name, description]),
  );
  #known = new Map<string, ServerSnapshot>();

  /** Indexes only the lists that have changed since the last call. */
  update(servers: readonly ServerSnapshot[]): void {
    const before = this.#known;
    this.#known = new Map(servers.map((server) => [server.key, server]));
    for (const key of before.keys()) if (!this.#known.has(key)) this.forget(key);
    for (const server of servers) this.#index(server, before.get(server.key));
  }

  /** Drops a server's items at once, where `update` would keep them until their successors are indexed. */
  forget(key: string): void {
    this.#known.delete(key);
    for (const index of [this.tools, this.resources, this.prompts]) index.delete(key);
  }

  async settled(): Promise<void> {
    await Promise.all([this.tools.settled(), this.resources.settled(), this.prompts.settled()]);
  }

  #index(server: ServerSnapshot, before: ServerSnapshot | undefined): void {
    if (server === before) return;
    const { key } = server;
    const about = aboutOf(server);
    const changed = (list: keyof ServerSnapshot): boolean =>
      !before || before[list] !== server[list] || aboutOf(before) !== about;
    const tagged = <Item>(items: readonly Item[]): (Item & { server: string })[] =>
      items.map((item) => ({ ...item, server: key }));

    if (changed("tools")) this.tools.set(key, { about, items: tagged(server.tools) });
    if (changed("prompts")) this.prompts.set(key, { about, items: tagged(server.prompts) });
    if (changed("resources") || changed("resourceTemplates")) {
      this.resources.set(key, { about, items: tagged([...server.resourceTemplates, ...server.resources]) });
    }
  }
}

function aboutOf({ key, title, instructions = "" }: ServerSnapshot): string {
  return [...new Set([key, title.slice(0, ABOUT_INDEXED)]), instructions.slice(0, ABOUT_INDEXED)].join("\n");
}
