import { Hono } from "hono";
import { z } from "zod";
import { ApiError, found } from "../api-error.ts";
import type { Env } from "../http/env.ts";
import { offsetQuery, readBody, readQuery } from "../http/validate.ts";
import { findSource, findWritableSource } from "../knowledge/access.ts";
import { tableJson } from "../knowledge/json.ts";
import type { Source } from "../knowledge/sources.ts";
import { type Row, Table } from "../knowledge/table.ts";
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

export function tableRoutes({ sources, newIds, timing }: State): Hono<Env> {
  return new Hono<Env>()
    .get("/", (c) =>
      c.json({ tables: [...findSource(sources, c.req.param()).tables.values()].map(tableJson) }),
    )
    .post("/", async (c) => {
      const { tables } = findWritableSource(sources, c.req.param(), c.var.caller);
      const { table_id: id = newIds().sId, ...names } = await readBody(c, tableBody);
      if ([...tables.values()].some(({ about }) => about.name === names.name && about.id !== id)) {
        throw new ApiError(500, "internal_server_error", "The table could not be saved.");
      }
      const table = tables.get(id) ?? new Table({ id, ...names, rows: [] });
      table.about = { id, ...names };
      tables.set(id, table);
      return c.json({ table: tableJson(table) });
    })
    .get("/:tId", (c) => {
      const { tables } = findSource(sources, c.req.param());
      return c.json({ table: tableJson(found(tables.get(c.req.param("tId")), "table")) });
    })
    .get("/:tId/rows", (c) => {
      const { rows } = tableForRows(findSource(sources, c.req.param()), c.req.param("tId"));
      const { limit, offset } = readQuery(c, offsetQuery);
      const page = [...rows].slice(offset, offset + limit).map(([row_id, value]) => ({ row_id, value }));
      return c.json({ rows: page, offset, limit, total: rows.size });
    })
    .post("/:tId/rows", async (c) => {
      const table = tableForRows(
        findWritableSource(sources, c.req.param(), c.var.caller),
        c.req.param("tId"),
      );
      const { rows, truncate } = await readBody(c, rowsBody);
      const entries = rows.map(({ row_id, value }): [string, Row] => [row_id, value]);
      if (truncate) table.replace(entries);
      else table.enqueue(entries, timing.rowQueueMs);
      return c.json({ table: tableJson(table) });
    });
}

/** On the two routes for rows, an unknown table is a 500. */
function tableForRows({ tables }: Source, id: string): Table {
  const table = tables.get(id);
  if (!table) throw new ApiError(500, "internal_server_error", "The rows could not be reached.");
  return table;
}
