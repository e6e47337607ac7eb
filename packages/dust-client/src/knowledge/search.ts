import { messageOf } from "@dustbridge/mcp-core/errors";
import { DustError } from "../errors.ts";
import type { Transport } from "../http/transport.ts";
import type { CallOptions } from "../options.ts";
import { type DocumentInfo, searchReply, searchRoute, toDocumentInfo } from "./documents.ts";
import type { Source, SourceDirectory, SourceFailure, SourceList, SourceRef } from "./sources.ts";

export interface SearchOptions extends CallOptions {
  /** Default: every source that the key can read. */
  sources?: SourceRef[];
  /** How many documents to return. Default: 10. */
  limit?: number;
  /** Only documents with one of these tags. */
  tags?: string[];
  /** Adds each document's whole `text`. */
  fullText?: boolean;
}

export interface SearchHit extends DocumentInfo {
  source: Source;
  /** That of the best passage. */
  score: number;
  /** Best first. */
  passages: string[];
  text?: string;
}

export interface SearchResult {
  /** Best first. */
  hits: SearchHit[];
  failed: SourceFailure[];
}

const DEFAULT_LIMIT = 10;
/** Enough to search most workspaces in one wave, and few enough not to flood Dust. */
const SEARCHES_AT_ONCE = 32;

/** Dust can search only one view at a time, so this asks them all at once and merges what they find. */
export async function searchKnowledge(
  http: Transport,
  directory: SourceDirectory,
  query: string,
  options: SearchOptions,
): Promise<SearchResult> {
  const { limit = DEFAULT_LIMIT, signal } = options;
  if (!query.trim()) throw new DustError("invalid_request", "The query is empty. Say what to search for.");
  const chosen = await chooseSources(directory, options);
  const found: SearchHit[][] = [];
  const errors = new Map<Source, unknown>();

  const queue = chosen.sources.values();
  async function work(): Promise<void> {
    for (const source of queue) {
      await searchSource(http, source, query, options).then(
        (hits) => found.push(hits),
        (error: unknown) => errors.set(source, error),
      );
    }
  }
  await Promise.all(Array.from({ length: SEARCHES_AT_ONCE }, work));
  signal?.throwIfAborted();

  // With no source left, an empty result would read as "nothing matches".
  if (found.length === 0 && errors.size > 0) throw [...errors.values()][0];
  const failed = [...errors].map(([{ name }, error]) => ({ name, message: messageOf(error) }));
  return { hits: mergeByScore(found.flat()).slice(0, limit), failed: [...chosen.failed, ...failed] };
}

async function chooseSources(
  directory: SourceDirectory,
  { sources, signal }: SearchOptions,
): Promise<SourceList> {
  if (!sources?.length) return everySource(directory, signal);
  const matches = await Promise.all(sources.map((source) => directory.match(source, signal)));
  return { sources: [...new Set(matches.flat())], failed: [] };
}

async function everySource(directory: SourceDirectory, signal?: AbortSignal): Promise<SourceList> {
  const list = await directory.list(signal);
  const [failure] = list.failed;
  if (list.sources.length > 0 || !failure) return list;
  const problem = `Nothing was searched, since the space ${failure.name} could not be read.`;
  throw new DustError("unavailable", `${problem} ${failure.message}`);
}

async function searchSource(
  http: Transport,
  source: Source,
  query: string,
  options: SearchOptions,
): Promise<SearchHit[]> {
  const { limit = DEFAULT_LIMIT, tags, fullText, signal } = options;
  const route = searchRoute(source);
  // Dust reads `full_text=false` as true.
  const parameters = { query, top_k: limit, tags_in: tags, full_text: fullText ? "true" : undefined };
  const { documents } = await http.json({ path: route, query: parameters, signal }, searchReply);
  return documents.map((document) => {
    const chunks = document.chunks.toSorted((a, b) => (b.score ?? 0) - (a.score ?? 0));
    const passages = chunks.map((chunk) => chunk.text);
    return {
      ...toDocumentInfo(document),
      source,
      score: chunks[0]?.score ?? 0,
      passages,
      text: document.text,
    };
  });
}

/** Two views of one source can both return a document, which then counts once. */
function mergeByScore(hits: SearchHit[]): SearchHit[] {
  const ranked = hits.sort((a, b) => b.score - a.score || a.source.id.localeCompare(b.source.id));
  const byDocument = Map.groupBy(ranked, (hit) => `${hit.source.dataSourceId}/${hit.id}`);
  return [...byDocument.values()].flatMap((copies) => copies.slice(0, 1));
}
