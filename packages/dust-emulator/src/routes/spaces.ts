import { Hono } from "hono";
import { z } from "zod";
import type { Env } from "../http/env.ts";
import { readQuery } from "../http/validate.ts";
import { findSpace } from "../knowledge/access.ts";
import { sourceJson, spaceJson, viewJson } from "../knowledge/json.ts";
import { GLOBAL_SPACE, spacesOf } from "../knowledge/sources.ts";
import type { State } from "../state.ts";

const kindsQuery = z.object({
  kinds: z
    .string()
    .default("system,global,regular")
    .transform((list) => list.split(","))
    .pipe(z.array(z.enum(["system", "global", "regular", "project"]))),
});

export function spaceRoutes({ sources }: State): Hono<Env> {
  return new Hono<Env>()
    .get("/spaces", (c) => {
      const { kinds } = readQuery(c, kindsQuery);
      // The list goes by membership, and nobody is a member of the system space.
      return c.json({
        spaces: spacesOf(sources)
          .filter(({ kind }) => kinds.includes(kind) && kind !== "system")
          .map(spaceJson),
      });
    })
    .on("GET", ["/data_sources", "/spaces/:spaceId/data_sources"], (c) => {
      const { sId } = findSpace(sources, c.req.param("spaceId") ?? GLOBAL_SPACE.sId);
      return c.json({ data_sources: sources.filter(({ owner }) => owner.sId === sId).map(sourceJson) });
    })
    .get("/spaces/:spaceId/data_source_views", (c) => {
      const { sId } = findSpace(sources, c.req.param("spaceId"));
      return c.json({ dataSourceViews: sources.filter(({ space }) => space.sId === sId).map(viewJson) });
    });
}
