import * as z from "zod";
import { noticeResult } from "../results/result.ts";
import { id, rowSchema, source } from "./parameters.ts";
import { defineTool, OVERWRITES } from "./tool.ts";

export const upsertRows = defineTool({
  name: "upsert_rows",
  title: "Save table rows",
  description: "Add rows to a table in a Dust folder. A row with the same id is replaced whole.",
  input: z.object({
    source,
    table_id: id,
    rows: z.array(rowSchema).min(1).max(10_000).describe("Column names in `values` are lowercase"),
  }),
  output: z.object({ table_id: z.string(), saved: z.int() }),
  annotations: OVERWRITES,
  async run({ source, table_id, rows }, { dust, signal }) {
    await dust.knowledge.tables.upsertRows(source, table_id, rows, { signal });
    return noticeResult(`Rows saved in ${table_id}: ${rows.length}.`, { table_id, saved: rows.length });
  },
});
