import { DustError } from "@dustbridge/dust-client";
import * as z from "zod";
import { CallError } from "../errors.ts";
import { toolResult } from "../results/result.ts";
import { id, rowSchema, source } from "./parameters.ts";
import { defineTool, OVERWRITES } from "./tool.ts";

export const upsertRows = defineTool({
  name: "upsert_rows",
  title: "Save table rows",
  description: "Queue rows for a table in a Dust folder. A row with the same id is replaced whole.",
  input: z.object({
    source,
    table_id: id,
    rows: z.array(rowSchema).min(1).max(10_000).describe("Column names in `values` are lowercase"),
  }),
  output: z.object({ table_id: z.string(), saved: z.int().describe("How many Dust has queued") }),
  annotations: OVERWRITES,
  async run({ source, table_id, rows }, { dust, signal }) {
    await dust.knowledge.tables.upsertRows(source, table_id, rows, { signal }).catch((error: unknown) => {
      if (!(error instanceof DustError && error.type === "table_not_found")) throw error;
      const cure =
        "list_sources with `source` gives its tables. No tool creates one: the user must do so in Dust.";
      throw new CallError(
        "bad_argument",
        `Table ${JSON.stringify(table_id)} was not found in ${source}. ${cure}`,
      );
    });
    const notice =
      `Rows queued for ${table_id}: ${rows.length}. They show in read_table after 10 s or more, so do not send ` +
      'them again. Dust may reorder rows and retype cells, as "007" to 7.';
    return toolResult("", { saved: rows.length }, { notice, table_id });
  },
});
