import { Hono } from "hono";
import { z } from "zod";
import type { Env } from "../http/env.ts";
import { readBody, readQuery } from "../http/validate.ts";
import { WORKSPACE_CREATED_AT } from "../identity.ts";
import { findSpace } from "../knowledge/access.ts";
import { sourceJson, viewJson } from "../knowledge/json.ts";
import { countTerms, termsOf } from "../knowledge/search.ts";
import type { Source } from "../knowledge/sources.ts";
import type { State } from "../state.ts";

const searchBody = z
  .object({
    viewType: z.enum(["all", "document", "table"]),
    spaceIds: z.array(z.string()).min(1),
    includeDataSources: z.boolean(),
    limit: z.number(),
    query: z.string().optional(),
    nodeIds: z.array(z.string()).optional(),
  })
  .refine(({ query, nodeIds }) => query !== undefined || nodeIds, "Give either query or nodeIds");

// The body's `limit` is required, and ignored: Dust pages by the URL.
const pageQuery = z.object({
  limit: z.coerce.number().int().positive().default(25),
  cursor: z.coerce.number().int().nonnegative().default(0),
});

interface Node {
  internalId: string;
  title: string;
  type: "document" | "table";
  sourceUrl: string | null;
  source: Source;
}

export function nodeSearchRoutes({ sources }: State): Hono<Env> {
  return new Hono<Env>().post("/", async (c) => {
    const { viewType, spaceIds, query = "", nodeIds } = await readBody(c, searchBody);
    const { limit, cursor } = readQuery(c, pageQuery);
    const spaces = new Set(spaceIds.map((spaceId) => findSpace(sources, spaceId).sId));
    const terms = termsOf(query);
    const matches = sources
      .filter(({ space }) => spaces.has(space.sId))
      .flatMap(nodesOf)
      .filter(({ type }) => viewType === "all" || viewType === type)
      .filter(({ internalId, title }) => nodeIds?.includes(internalId) ?? countTerms(title, terms) > 0);
    const end = cursor + limit;
    return c.json({
      nodes: matches.slice(cursor, end).map(nodeJson),
      warningCode: null,
      nextPageCursor: end < matches.length ? `${end}` : null,
      resultsCount: matches.length,
    });
  });
}

function nodesOf(source: Source): Node[] {
  const documents = [...source.documents.values()].map(
    ({ id, title, url = null }): Node => ({
      internalId: id,
      title,
      type: "document",
      sourceUrl: url,
      source,
    }),
  );
  const tables = [...source.tables.values()].map(
    ({ about: { id, name, title = name } }): Node => ({
      internalId: id,
      title,
      type: "table",
      sourceUrl: null,
      source,
    }),
  );
  return [...documents, ...tables];
}

function nodeJson({ source, ...node }: Node): object {
  return {
    ...node,
    mimeType: node.type === "table" ? "text/csv" : "text/plain",
    parentInternalId: null,
    lastUpdatedAt: WORKSPACE_CREATED_AT,
    expandable: false,
    dataSource: sourceJson(source),
    dataSourceViews: [viewJson(source)],
  };
}
