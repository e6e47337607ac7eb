import type { Query, ServerSnapshot, ToolMatch } from "@dustbridge/mcp-core/hub";
import { mayUse } from "../approvals/rules.ts";
import type { McpService } from "../eliza/service/mcp-service.ts";
import { quote, quoteName } from "../prompt/quoting.ts";
import { type CallKind, labelOf, type Outcome, type RecentCall } from "../storage/records.ts";
import { directoryOf, listWithin, promptEntry, resourceEntry, thoseThatFit, toolEntry } from "./listing.ts";

const CANDIDATES = 24;
const RECENT_TOOLS_KEPT = 2;
const RECENT_CALLS_BUDGET = 1600;
/** A tool's name without the full stop that may follow it. */
const NAME = /[\w-]+(?:\.[\w-]+)*/g;
/** A result may hold such a name by chance, so it does not displace the best match. */
const PLAIN_WORD = /^[a-z]+$/;

/** What the servers offer one person, as text for a model. */
export class Catalogue {
  readonly servers: readonly ServerSnapshot[];
  readonly #service: McpService;
  readonly #keys: Set<string>;
  readonly #recent: readonly RecentCall[];

  constructor(service: McpService, personId: string, recent: readonly RecentCall[]) {
    this.#service = service;
    this.servers = service
      .catalogue()
      .filter(({ key, status }) => status !== "disabled" && mayUse(service, key, personId));
    this.#keys = new Set(this.servers.map(({ key }) => key));
    this.#recent = recent.filter(({ server }) => this.#keys.has(server)).reverse();
  }

  offers(kind: CallKind): boolean {
    return this.servers.some(({ status, tools, prompts, resources, resourceTemplates }) => {
      if (kind === "tool") return tools.length > 0 || status !== "connected";
      return (kind === "prompt" ? prompts.length : resources.length + resourceTemplates.length) > 0;
    });
  }

  directory(budget: number): string {
    return directoryOf(this.servers, budget);
  }

  /** The best matches, and then each server's first items: many requests share no word with their tool. */
  list(kind: CallKind, queries: readonly Query[], budget: number, outcomes: readonly Outcome[] = []): string {
    const options = { limit: CANDIDATES, servers: (key: string) => this.#keys.has(key) };
    const service = this.#service;
    const entries = {
      tool: () => {
        const ranked = service.rankTools(queries, options);
        const first = this.#firstOfEach((server) => server.tools);
        const named = this.namedByLatest(outcomes);
        const surelyMeant = named.filter(({ name }) => !PLAIN_WORD.test(name));
        return [
          ...surelyMeant,
          ...ranked.slice(0, 1),
          ...named,
          ...this.#justUsed(),
          ...ranked.slice(1),
          ...first,
        ].map(toolEntry);
      },
      resource: () =>
        [
          ...service.rankResources(queries, options),
          ...this.#firstOfEach((server) => server.resourceTemplates),
          ...this.#firstOfEach((server) => server.resources),
        ].map(resourceEntry),
      prompt: () =>
        [...service.rankPrompts(queries, options), ...this.#firstOfEach((server) => server.prompts)].map(
          promptEntry,
        ),
    }[kind]();
    return listWithin([...new Map(entries.map((entry) => [entry.name, entry])).values()], budget);
  }

  /** Other tools of its own server that a result of the last step names, as in "Call get_answer". */
  namedByLatest(outcomes: readonly Outcome[]): ToolMatch[] {
    const named = outcomes.slice(outcomes.at(-1)?.sentAfter).flatMap(({ call, text }) => {
      const words = new Set(text.match(NAME));
      const tools = this.servers.find(({ key }) => key === call.server)?.tools ?? [];
      return tools
        .filter(({ name }) => name !== call.name && words.has(name))
        .map((tool) => ({ ...tool, server: call.server }));
    });
    return [...new Map(named.map((tool) => [labelOf(tool), tool])).values()].slice(0, CANDIDATES);
  }

  /** Empty until a call has been made in the room. */
  recentCalls(): string {
    const lines = this.#recent.map(
      (call) =>
        `- ${quoteName(call.server)}/${quoteName(call.name)} ${quote(call.arguments)} ${call.ok ? "gave" : "failed:"} ${quote(call.text)}`,
    );
    const shown = thoseThatFit(lines, RECENT_CALLS_BUDGET);
    if (shown.length === 0) return "";
    return ["Earlier calls here, newest first. Reuse their ids for a follow-up:", ...shown].join("\n");
  }

  #justUsed(): ToolMatch[] {
    const calls = new Map(
      this.#recent.filter(({ kind }) => kind === "tool").map((call) => [labelOf(call), call]),
    );
    return [...calls.values()].slice(0, RECENT_TOOLS_KEPT).flatMap(({ server, name }) => {
      const tool = this.servers.find(({ key }) => key === server)?.tools.find((tool) => tool.name === name);
      return tool ? [{ ...tool, server }] : [];
    });
  }

  #firstOfEach<Item>(itemsOf: (server: ServerSnapshot) => readonly Item[]): (Item & { server: string })[] {
    const items: (Item & { server: string })[] = [];
    for (let place = 0; place < CANDIDATES && items.length < CANDIDATES; place++) {
      for (const server of this.servers) {
        const item = itemsOf(server)[place];
        if (item) items.push({ ...item, server: server.key });
      }
    }
    return items.slice(0, CANDIDATES);
  }
}
