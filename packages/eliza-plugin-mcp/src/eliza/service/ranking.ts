import { CatalogueSearch, type ServerSnapshot } from "@dustbridge/mcp-core/hub";
import { type Ranker, showsEveryTool } from "../../agent/catalogue.ts";
import type { SemanticSearch } from "../embeddings/semantic-search.ts";

/** What the planner's instructions leave of the budget. */
const SIGNATURES_SHARE = 0.85;

/** Ranks by keywords, and tools by meaning too once there are more than a prompt can show. */
export class Ranking {
  readonly #keywords = new CatalogueSearch();
  readonly #semantic: SemanticSearch | undefined;
  readonly #toolBudget: number;

  constructor(toolBudget: number, semantic?: SemanticSearch) {
    this.#toolBudget = toolBudget;
    this.#semantic = semantic;
  }

  update(servers: readonly ServerSnapshot[]): void {
    this.#keywords.update(servers);
    this.#semantic?.update(showsEveryTool(servers, this.#toolBudget * SIGNATURES_SHARE) ? [] : servers);
  }

  forget(server: string): void {
    this.#keywords.forget(server);
  }

  stop(): void {
    this.#semantic?.stop();
  }

  /** Resolves once every item can be found by its words. */
  settled(): Promise<void> {
    return this.#keywords.settled();
  }

  /** Resolves once embedding has ended too, well or badly. */
  async embedded(): Promise<void> {
    await this.#semantic?.settled();
  }

  /** The rankers of one `turn` share its allowance of waiting for the embedding model. */
  rankerFor(turn?: string): Ranker {
    const { tools, resources, prompts } = this.#keywords;
    return {
      tools: async (queries, options) =>
        tools.search(queries, options, await this.#semantic?.similarities(queries, turn)),
      resources: (queries, options) => resources.search(queries, options),
      prompts: (queries, options) => prompts.search(queries, options),
    };
  }
}
