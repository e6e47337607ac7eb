import * as z from "zod";
import { DustError } from "../errors.ts";
import { maybeNumber, maybeText, textOrEmpty, validItems } from "../http/loose.ts";
import { type PageOptions, readPages } from "../http/pages.ts";
import { path } from "../http/path.ts";
import type { Transport } from "../http/transport.ts";
import type { CallOptions } from "../options.ts";
import type { Source, SourceDirectory, SourceRef } from "./sources.ts";

export interface DocumentInfo {
  id: string;
  title: string;
  url?: string;
  tags: string[];
  /** In epoch milliseconds. */
  updatedAt?: number;
}

export interface DustDocument extends DocumentInfo {
  text: string;
}

export interface DocumentInput {
  id: string;
  text: string;
  /** Default: the id. */
  title?: string;
  url?: string;
  tags?: string[];
}

export interface Documents {
  list(source: SourceRef, options?: PageOptions): AsyncGenerator<DocumentInfo, void>;
  get(source: SourceRef, id: string, options?: CallOptions): Promise<DustDocument>;
  /** Creates the document, or replaces the one with this id. */
  upsert(source: SourceRef, document: DocumentInput, options?: CallOptions): Promise<void>;
  delete(source: SourceRef, id: string, options?: CallOptions): Promise<void>;
}

const wireDocument = z.object({
  document_id: z.string(),
  title: maybeText,
  source_url: maybeText,
  tags: validItems(z.string()),
  timestamp: maybeNumber,
  text: maybeText,
  chunks: validItems(z.object({ text: textOrEmpty, score: maybeNumber })),
});

const documentPage = z.object({ documents: z.array(wireDocument), total: z.number() });
export const searchReply = z.object({ documents: z.array(wireDocument) });
const oneDocument = z.object({ document: wireDocument });

const TITLE_TAG = "title:";
/** A search narrowed to one page also finds the pages under it, and any of them may rank higher. */
const CANDIDATES = 64;

export function toDocumentInfo(wire: z.output<typeof wireDocument>): DocumentInfo {
  const tagged = wire.tags.find((tag) => tag.startsWith(TITLE_TAG))?.slice(TITLE_TAG.length);
  return {
    id: wire.document_id,
    title: tagged || wire.title || wire.document_id,
    url: wire.source_url,
    tags: wire.tags.filter((tag) => !tag.startsWith(TITLE_TAG)),
    updatedAt: wire.timestamp,
  };
}

export function createDocuments(http: Transport, directory: SourceDirectory): Documents {
  async function routeOf(source: SourceRef, id: string, signal?: AbortSignal): Promise<string> {
    return (await directory.routeOf(source, signal)) + path`/documents/${id}`;
  }

  return {
    async *list(source, options = {}) {
      const { signal } = options;
      const route = `${await directory.routeOf(source, signal)}/documents`;
      yield* readPages(async (query) => {
        const { documents, total } = await http.json({ path: route, query, signal }, documentPage);
        return { items: documents.map(toDocumentInfo), total };
      }, options);
    },
    async get(source, id, { signal } = {}) {
      const views = await directory.match(source, signal);
      const document = views.every((view) => view.provider)
        ? await findInConnection(http, views, id, signal)
        : (await http.json({ path: await routeOf(source, id, signal), signal }, oneDocument)).document;
      return { ...toDocumentInfo(document), text: document.text ?? "" };
    },
    async upsert(source, { id, text, title, url, tags }, { signal } = {}) {
      const json = { text, title, source_url: url, tags, light_document_output: true };
      await http.send({
        method: "POST",
        path: await routeOf(source, id, signal),
        json,
        repeatable: true,
        signal,
      });
    },
    delete: async (source, id, { signal } = {}) =>
      http.send({ method: "DELETE", path: await routeOf(source, id, signal), signal }),
  };
}

/**
 * A connection's documents belong to the system space, so only a view's search reaches them. Dust counts
 * each document among its own parents, which narrows the search to it.
 */
async function findInConnection(
  http: Transport,
  views: Source[],
  id: string,
  signal: AbortSignal | undefined,
): Promise<z.output<typeof wireDocument>> {
  const query = { query: id, parents_in: id, top_k: CANDIDATES, full_text: "true" };
  for (const view of views) {
    const { documents } = await http.json({ path: searchRoute(view), query, signal }, searchReply);
    const found = documents.find(({ document_id }) => document_id === id);
    if (found) return found;
  }
  const problem = `No document ${JSON.stringify(id)} was found in ${views[0]?.name}.`;
  throw new DustError("not_found", `${problem} Pass an id that a search returned.`);
}

export function searchRoute({ spaceId, id }: Source): string {
  return path`spaces/${spaceId}/data_source_views/${id}/search`;
}
