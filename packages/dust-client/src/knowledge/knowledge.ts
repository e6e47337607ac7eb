import type { Transport } from "../http/transport.ts";
import type { CallOptions } from "../options.ts";
import { createDocuments, type Documents } from "./documents.ts";
import { type SearchOptions, type SearchResult, searchKnowledge } from "./search.ts";
import type { SourceDirectory, SourceList, Space } from "./sources.ts";
import { createTables, type Tables } from "./tables.ts";

export interface Knowledge {
  spaces(options?: CallOptions): Promise<Space[]>;
  /** Every source in every space that the key can read. */
  sources(options?: CallOptions): Promise<SourceList>;
  /** Semantic search across sources. It throws only if all of them fail; otherwise see `failed`. */
  search(query: string, options?: SearchOptions): Promise<SearchResult>;
  documents: Documents;
  tables: Tables;
}

export function createKnowledge(http: Transport, directory: SourceDirectory): Knowledge {
  return {
    spaces: ({ signal } = {}) => directory.spaces(signal),
    sources: async ({ signal } = {}) => structuredClone(await directory.refresh(signal)),
    search: (query, options = {}) => searchKnowledge(http, directory, query, options),
    documents: createDocuments(http, directory),
    tables: createTables(http, directory),
  };
}
