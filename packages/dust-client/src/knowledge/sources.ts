import { messageOf } from "@dustbridge/mcp-core/errors";
import * as z from "zod";
import { createCache } from "../cache.ts";
import { DustError, hasCode } from "../errors.ts";
import { maybeText, textOrEmpty } from "../http/loose.ts";
import { path } from "../http/path.ts";
import type { Transport } from "../http/transport.ts";
import { ambiguousName, matchName, unknownName } from "../names.ts";

export interface Space {
  id: string;
  name: string;
  kind: string;
}

/** A folder or a connection, as one space sees it. Dust calls this a data source view. */
export interface Source {
  id: string;
  name: string;
  description: string;
  /** Such as `notion` or `slack`. A folder has none, and only a folder can be written to. */
  provider?: string;
  spaceId: string;
  spaceName: string;
  dataSourceId: string;
}

/** A source, or its name or id. */
export type SourceRef = Source | string;

/** A source or a space that could not be read while the others could. */
export interface SourceFailure {
  name: string;
  message: string;
}

export interface SourceList {
  sources: Source[];
  failed: SourceFailure[];
}

export interface SourceDirectory {
  spaces(signal?: AbortSignal): Promise<Space[]>;
  /** Kept for a minute, unless a space failed. */
  list(signal?: AbortSignal): Promise<SourceList>;
  refresh(signal?: AbortSignal): Promise<SourceList>;
  /** Every view that goes by this name. Several spaces can each see a part of one connection. */
  match(source: SourceRef, signal?: AbortSignal): Promise<[Source, ...Source[]]>;
  /** The route under which a folder's documents and tables are. A connection has none. */
  routeOf(source: SourceRef, signal?: AbortSignal): Promise<string>;
}

const spacesReply = z.object({
  spaces: z.array(z.object({ sId: z.string(), name: z.string(), kind: textOrEmpty })),
});
const dataSource = z.object({
  sId: z.string(),
  name: z.string(),
  description: textOrEmpty,
  connectorProvider: maybeText,
});
const viewsReply = z.object({ dataSourceViews: z.array(z.object({ sId: z.string(), dataSource })) });

export function createSourceDirectory(http: Transport): SourceDirectory {
  async function spaces(signal?: AbortSignal): Promise<Space[]> {
    // The system space holds whole connections, parts that no member was given included.
    const reply = await http.json(
      { path: "spaces", query: { kinds: "global,regular" }, signal },
      spacesReply,
    );
    return reply.spaces.map(({ sId, name, kind }) => ({ id: sId, name, kind }));
  }

  async function sourcesIn(space: Space, signal: AbortSignal): Promise<SourceList> {
    try {
      const reply = await http.json({ path: path`spaces/${space.id}/data_source_views`, signal }, viewsReply);
      const sources = reply.dataSourceViews.map(({ sId, dataSource }) => ({
        id: sId,
        name: dataSource.name,
        description: dataSource.description,
        provider: dataSource.connectorProvider,
        spaceId: space.id,
        spaceName: space.name,
        dataSourceId: dataSource.sId,
      }));
      return { sources, failed: [] };
    } catch (error) {
      const failed = isClosedSpace(error) ? [] : [{ name: space.name, message: messageOf(error) }];
      return { sources: [], failed };
    }
  }

  const cache = createCache(
    async (signal): Promise<SourceList> => {
      const lists = await Promise.all((await spaces(signal)).map((space) => sourcesIn(space, signal)));
      return { sources: lists.flatMap((list) => list.sources), failed: lists.flatMap((list) => list.failed) };
    },
    (list) => list.failed.length === 0,
  );

  async function match(source: SourceRef, signal?: AbortSignal): Promise<[Source, ...Source[]]> {
    if (typeof source !== "string") return [source];
    const cached = matchSource(source, (await cache.get(signal)).sources);
    if (isNonEmpty(cached)) return cached;
    const { sources, failed } = await cache.refresh(signal);
    const fresh = matchSource(source, sources);
    if (isNonEmpty(fresh)) return fresh;
    const [failure] = failed;
    if (!failure) throw unknownName("source", source, sources);
    throw new DustError(
      "unavailable",
      `${JSON.stringify(source)} may be in the space ${failure.name}, which could not be read. ${failure.message}`,
    );
  }

  async function routeOf(source: SourceRef, signal?: AbortSignal): Promise<string> {
    const views = await match(source, signal);
    const [{ name, provider, spaceId, dataSourceId }] = views;
    if (views.some((view) => view.dataSourceId !== dataSourceId)) throw ambiguousName("source", name, views);
    if (provider) {
      const problem = `${name} is a connection to ${provider}, which Dust's API cannot list or change.`;
      throw new DustError("invalid_request", `${problem} Search it, and read the documents that are found.`);
    }
    return path`spaces/${spaceId}/data_sources/${dataSourceId}`;
  }

  return { spaces, list: cache.get, refresh: cache.refresh, match, routeOf };
}

/** A space that is closed to the key holds nothing that it could use, so leaving it out hides nothing. */
export function isClosedSpace(error: unknown): boolean {
  return hasCode(error, "forbidden", "not_found");
}

function matchSource(typed: string, sources: Source[]): Source[] {
  const byDataSource = sources.filter((source) => source.dataSourceId === typed);
  return byDataSource.length > 0 ? byDataSource : matchName(typed, sources);
}

function isNonEmpty<T>(items: T[]): items is [T, ...T[]] {
  return items.length > 0;
}
