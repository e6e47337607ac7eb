import { setTimeout as sleep } from "node:timers/promises";
import { Hono } from "hono";
import { z } from "zod";
import type { Env, RequestContext } from "../http/env.ts";
import { readQuery } from "../http/validate.ts";
import { findSource, findView } from "../knowledge/access.ts";
import { documentJson } from "../knowledge/json.ts";
import { nearest, termsOf } from "../knowledge/search.ts";
import { parentsOf, type Source } from "../knowledge/sources.ts";
import type { State } from "../state.ts";

const searchQuery = z.object({
  query: z.string(),
  top_k: z.coerce.number().int().positive().max(1_024),
  // Any non-empty string is true, "false" included, as in Dust.
  full_text: z.coerce.boolean().default(false),
  timestamp_gt: z.coerce.number().default(Number.NEGATIVE_INFINITY),
  timestamp_lt: z.coerce.number().default(Number.POSITIVE_INFINITY),
});

export function semanticSearchRoutes({ sources }: State): Hono<Env> {
  return new Hono<Env>()
    .get("/data_sources/:dsId/search", (c) => searchIn(c, findSource(sources, c.req.param())))
    .get("/data_source_views/:dsvId/search", (c) => searchIn(c, findView(sources, c.req.param())));
}

async function searchIn(c: RequestContext, source: Source): Promise<Response> {
  const { query, top_k, full_text, timestamp_gt, timestamp_lt } = readQuery(c, searchQuery);
  const { tags_in, tags_not, parents_in, parents_not } = c.req.queries();
  if (source.searchLatencyMs > 0) await sleep(source.searchLatencyMs);

  const candidates = [...source.documents.values()]
    .filter(({ timestamp }) => timestamp > timestamp_gt && timestamp < timestamp_lt)
    .filter(({ tags }) => passes(tags, tags_in, tags_not))
    .filter((document) => passes(parentsOf(source, document), parents_in, parents_not));
  // `top_k` counts passages. With no query it counts documents, and the newest come back unranked.
  const hits = query
    ? nearest(candidates, termsOf(query), top_k)
    : candidates
        .sort((left, right) => right.timestamp - left.timestamp)
        .slice(0, top_k)
        .map((document) => ({ document, passages: document.passages }));
  const documents = hits.map(({ document, passages }) =>
    documentJson(source, document, { chunks: passages, withText: full_text }),
  );
  return c.json({ documents });
}

function passes(values: string[], wanted: string[] | undefined, unwanted: string[] = []): boolean {
  const has = (value: string): boolean => values.includes(value);
  return (wanted?.some(has) ?? true) && !unwanted.some(has);
}
