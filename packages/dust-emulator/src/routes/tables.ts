import { Hono } from "hono";
import { z } from "zod";
import { found } from "../api-error.ts";
import type { Env } from "../http/env.ts";
import { offsetQuery, readBody, readQuery } from "../http/validate.ts";
import { findSource, findWritableSource } from "../knowledge/access.ts";
import { tableJson } from "../knowledge/json.ts";
import type { State } from "../state.ts";

const tableBody = z.object({
  name: z.string(),
  description: z.string(),
  title: z.string(),
  table_id: z.string().optional(),
});

const datetime = z.object({ type: z.literal("datetime"), epoch: z.number() });
const cell = z.union([z.string(), z.number(), z.boolean(), z.null(), datetime]);
const rowsBody = z.object({
  rows: z.array(z.object({ row_id: z.string(), value: z.record(z.string().regex(/^[a-z0-9_]+$/), cell) })),
  truncate: z.boolean().optional(),
});

export function tableRoutes({ sources, newIds }: State): Hono<Env> {
  return new Hono<Env>()
    .get("/", (c) =>
      c.json({ tables: [...findSource(sources, c.req.param()).tables.values()].map(tableJson) }),
    )
    .post("/", async (c) => {
      const { tables } = findWritableSource(sources, c.req.param(), c.var.caller);
      const { table_id: id = newIds().sId, ...names } = await readBody(c, tableBody);
      const table = { id, ...names, rows: tables.get(id)?.rows ?? new Map() };
      tables.set(id, table);
      return c.json({ table: tableJson(table) });
    })
    .get("/:tId", (c) => {
      const { tables } = findSource(sources, c.req.param());
      return c.json({ table: tableJson(found(tables.get(c.req.param("tId")), "table")) });
    })
    .get("/:tId/rows", (c) => {
      const { tables } = findSource(sources, c.req.param());
      const { rows } = found(tables.get(c.req.param("tId")), "table");
      const { limit, offset } = readQuery(c, offsetQuery);
      const page = [...rows].slice(offset, offset + limit).map(([row_id, value]) => ({ row_id, value }));
      return c.json({ rows: page, offset, limit, total: rows.size });
    })
    .post("/:tId/rows", async (c) => {
      const { tables } = findWritableSource(sources, c.req.param(), c.var.caller);
      const table = found(tables.get(c.req.param("tId")), "table");
      const { rows, truncate } = await readBody(c, rowsBody);
      if (truncate) table.rows.clear();
      for (const { row_id, value } of rows) table.rows.set(row_id, value);
      return c.json({ table: tableJson(table) });
    });
}
