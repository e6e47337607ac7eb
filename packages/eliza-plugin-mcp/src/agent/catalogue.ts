import {
  interleave,
  mentionsIn,
  type PromptMatch,
  type Query,
  type ResourceMatch,
  type SearchOptions,
  type ServerSnapshot,
  type ToolMatch,
  textsOf,
} from "@dustbridge/mcp-core/hub";
import { directoryOf, shortDirectoryOf } from "../prompt/listing/directory.ts";
import { type Entry, idOf, promptEntry, resourceEntry, toolEntry } from "../prompt/listing/entries.ts";
import {
  enumerate,
  fitWithin,
  HEADINGS,
  type Kind,
  type Listing,
  linesWithin,
  listingOf,
} from "../prompt/listing/listing.ts";

export type { Kind, Listing };

/** Finds what fits some queries, best first. */
export interface Ranker {
  tools(queries: readonly Query[], options: SearchOptions): Promise<ToolMatch[]>;
  resources(queries: readonly Query[], options: SearchOptions): ResourceMatch[];
  prompts(queries: readonly Query[], options: SearchOptions): PromptMatch[];
}

interface CatalogueOptions {
  servers: readonly ServerSnapshot[];
  toolBudget: number;
  ranker: Ranker;
  isPinned(tool: ToolMatch): boolean;
}

interface OverviewOptions {
  request: string;
  /** The room's messages before the request, oldest first. */
  earlier?: readonly { byAgent: boolean; text: string }[];
  /** Each as `server/name`, newest first. */
  recentTools?: readonly string[];
  /** Characters of the budget that the caller spends on its own instructions. */
  reserved?: number;
  /** Less than `toolBudget`, to show fewer signatures. The directory stays as it is. */
  budget?: number;
}

interface FollowingOptions {
  request: string;
  /** The step's calls, each with the text of its result. */
  calls: readonly { server: string; name: string; text: string }[];
  shown: readonly string[];
}

const CANDIDATES = 80;
const RECENT_TOOLS = 3;
/** One text may name this many tools past the budget, and as many again by a word that it may hold by chance. */
const MOST_NAMED = 8;
/** What people said before counts ever less, so "and for Berlin?" keeps its topic. */
const EARLIER_WEIGHTS = [0.4, 0.2, 0.1];
/** Parts of `toolBudget`. */
const SHARES = { leastForSignatures: 0.1, search: 0.45, furtherMatches: 0.06, serverInUse: 0.55 };

/** What some servers offer, as text for a model. */
export class Catalogue {
  readonly servers: readonly ServerSnapshot[];
  readonly #budget: number;
  readonly #ranker: Ranker;
  readonly #isPinned: (tool: ToolMatch) => boolean;

  constructor({ servers, toolBudget, ranker, isPinned }: CatalogueOptions) {
    this.servers = servers;
    this.#budget = toolBudget;
    this.#ranker = ranker;
    this.#isPinned = isPinned;
  }

  /** A server that is not connected may well have tools. */
  offers(kind: Kind): boolean {
    return this.servers.some(({ status, tools, prompts, resources, resourceTemplates }) => {
      if (kind === "tool") return tools.length > 0 || status !== "connected";
      return (kind === "prompt" ? prompts.length : resources.length + resourceTemplates.length) > 0;
    });
  }

  /** The directory, which seldom changes, and then the signatures that best fit the request. */
  async overview(options: OverviewOptions): Promise<Listing> {
    const { request, earlier = [], recentTools = [], reserved = 0, budget = this.#budget } = options;
    const tools = this.servers.flatMap(toolsOf);
    const roomAfter = (directory: string, total: number): number =>
      Math.min(total, this.#budget) - reserved - directory.length - HEADINGS.tool.length - 1;
    const short = shortDirectoryOf(this.servers);
    const showsAll = showsEveryTool(this.servers, roomAfter(short, budget));
    const directory = showsAll ? short : directoryOf(this.servers, this.#budget - reserved);
    const least = Math.min(this.#budget * SHARES.leastForSignatures, roomAfter(directory, Infinity));

    const matches = await this.#rank([queryOf(request, earlier)], this.servers);
    const { exact, possible } = mentionsIn(textsOf(request)[0]?.text ?? "", [
      ...new Set([...matches, ...tools]),
    ]);
    const recent = recentTools
      .slice(0, RECENT_TOOLS)
      .flatMap((id) => tools.find((tool) => idOf(tool) === id) ?? []);
    const ranked = [
      ...matches.slice(0, 1),
      ...possible.slice(0, MOST_NAMED),
      ...recent,
      ...matches,
      ...(showsAll ? tools : this.#firstOfEach(toolsOf)),
    ];
    const candidates = {
      named: distinct(exact.map(toolEntry)).slice(0, MOST_NAMED),
      pinned: tools.filter(this.#isPinned).map(toolEntry),
      ranked: distinct(ranked.map(toolEntry)),
    };
    const { text, shown } = listingOf(
      "tool",
      linesWithin(candidates, Math.max(least, roomAfter(directory, budget))),
    );
    return { text: [directory, text].filter(Boolean).join("\n"), shown };
  }

  /** With no searches, each server's first items. A match in `shown` is only named, unless asked for by name. */
  async search(kind: Kind, searches: readonly string[], shown: readonly string[] = []): Promise<Listing> {
    const matches = await this.#find(kind, searches);
    const named = kind === "tool" ? searches.flatMap((text) => this.#namedIn(text, this.servers).exact) : [];
    const wasShown = new Set(shown);
    const candidates = {
      named: named.map(toolEntry),
      ranked: matches.filter(({ id }) => !wasShown.has(id)),
    };
    const lines = linesWithin(candidates, this.#budget * SHARES.search);
    const naming = (lead: string, isMeant: (id: string) => boolean): string => {
      const labels = matches.filter(({ id }) => !lines.has(id) && isMeant(id)).map(({ label }) => label);
      return enumerate(lead, labels, this.#budget * SHARES.furtherMatches);
    };
    const listing = listingOf(kind, lines);
    const parts = [
      listing.text,
      naming("Listed above: ", (id) => wasShown.has(id)),
      naming("Search by name to see: ", (id) => !wasShown.has(id)),
    ];
    return { ...listing, text: parts.filter(Boolean).join("\n") || `No ${kind} was found.` };
  }

  /**
   * What to add after a step: the tools that a result names, as in "Call get_answer", and its server's others.
   * Each server has one budget for the whole job, which the tools already shown count against.
   */
  async following({ request, calls, shown }: FollowingOptions): Promise<Listing> {
    const lines = new Map<string, string>();
    for (const server of this.servers) {
      const results = calls.filter((call) => call.server === server.key);
      if (results.length === 0) continue;
      const mentions = results.map(({ text }) => this.#namedIn(text, [server]));
      const named = mentions.flatMap(({ exact, possible }) => [...exact, ...possible]).slice(0, MOST_NAMED);
      const others = [...(await this.#rank([request], [server])), ...toolsOf(server).slice(0, CANDIDATES)];
      const within = linesWithin(
        { ranked: distinct(others.map(toolEntry)) },
        this.#budget * SHARES.serverInUse,
        "short",
      );
      for (const entry of named.map(toolEntry)) lines.set(entry.id, entry.line("full"));
      for (const [id, line] of within) if (!lines.has(id)) lines.set(id, line);
    }
    for (const id of shown) lines.delete(id);
    return listingOf("tool", lines);
  }

  /** One line with all that a call must keep to. Empty for a name that is not offered. */
  describe(server: string, name: string, kind: "tool" | "prompt" = "tool"): Listing {
    const owner = this.servers.filter(({ key }) => key === server);
    const isMeant = (item: { name: string }): boolean => item.name === name;
    const [entry] =
      kind === "tool"
        ? owner.flatMap(toolsOf).filter(isMeant).map(toolEntry)
        : owner.flatMap(promptsOf).filter(isMeant).map(promptEntry);
    return entry ? { text: entry.line("whole"), shown: [entry.id] } : { text: "", shown: [] };
  }

  async #find(kind: Kind, searches: readonly string[]): Promise<Entry[]> {
    const queries = searches.filter((text) => text.trim());
    const isBrowsing = queries.length === 0;
    if (kind === "tool") {
      return (isBrowsing ? this.#firstOfEach(toolsOf) : await this.#rank(queries, this.servers)).map(
        toolEntry,
      );
    }
    // Resources and prompts are named nowhere else, so those that match no word follow those that do.
    const scope = scopeOf(this.servers);
    return distinct(
      kind === "resource"
        ? [...this.#ranker.resources(queries, scope), ...this.#firstOfEach(resourcesOf)].map(resourceEntry)
        : [...this.#ranker.prompts(queries, scope), ...this.#firstOfEach(promptsOf)].map(promptEntry),
    );
  }

  #rank(queries: readonly Query[], servers: readonly ServerSnapshot[]): Promise<ToolMatch[]> {
    return this.#ranker.tools(queries, scopeOf(servers));
  }

  #namedIn(text: string, servers: readonly ServerSnapshot[]): { exact: ToolMatch[]; possible: ToolMatch[] } {
    const { exact, possible } = mentionsIn(text, servers.flatMap(toolsOf));
    return { exact: exact.slice(0, MOST_NAMED), possible: possible.slice(0, MOST_NAMED) };
  }

  /** Many requests share no word with their tool, and a server tends to list its main ones first. */
  #firstOfEach<Item>(itemsOf: (server: ServerSnapshot) => Item[]): Item[] {
    return interleave(this.servers.map((server) => itemsOf(server).slice(0, CANDIDATES))).slice(
      0,
      CANDIDATES,
    );
  }
}

/** Whether every tool's signature fits in `budget`, so that ranking decides nothing. */
export function showsEveryTool(servers: readonly ServerSnapshot[], budget: number): boolean {
  return fitWithin(servers.flatMap(toolsOf).map(toolEntry), budget);
}

function queryOf(request: string, earlier: NonNullable<OverviewOptions["earlier"]>): Query {
  const said = earlier.filter(({ byAgent }) => !byAgent).reverse();
  const before = EARLIER_WEIGHTS.map((weight, at) => ({ text: said[at]?.text ?? "", weight }));
  return [{ text: request, weight: 1 }, ...before];
}

function scopeOf(servers: readonly ServerSnapshot[]): SearchOptions {
  const keys = new Set(servers.map(({ key }) => key));
  return { limit: CANDIDATES, servers: (key) => keys.has(key) };
}

function distinct(entries: readonly Entry[]): Entry[] {
  return [...new Map(entries.map((entry) => [entry.id, entry])).values()];
}

function toolsOf({ key, tools }: ServerSnapshot): ToolMatch[] {
  return tools.map((tool) => ({ ...tool, server: key }));
}

function resourcesOf({ key, resourceTemplates, resources }: ServerSnapshot): ResourceMatch[] {
  return [...resourceTemplates, ...resources].map((resource) => ({ ...resource, server: key }));
}

function promptsOf({ key, prompts }: ServerSnapshot): PromptMatch[] {
  return prompts.map((prompt) => ({ ...prompt, server: key }));
}
