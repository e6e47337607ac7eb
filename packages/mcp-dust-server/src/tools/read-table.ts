import * as z from "zod";
import { listResult, take } from "../results/lists.ts";
import { takeWithin } from "../results/size.ts";
import { oneLine } from "../results/text.ts";
import { id, nextOffset, offset, rowSchema, source } from "./parameters.ts";
import { defineTool, READS } from "./tool.ts";

const DEFAULT_LIMIT = 100;

export const readTable = defineTool({
  name: "read_table",
  title: "Read a table",
  description: "Read the columns and rows of a table. list_sources with `source` gives the table ids.",
  input: z.object({
    source,
    table_id: id,
    limit: z.int().min(1).max(1_000).optional().describe(`Rows. Default: ${DEFAULT_LIMIT}`),
    offset,
  }),
  output: z.object({
    title: z.string(),
    columns: z.array(z.object({ name: z.string(), type: z.string() })),
    rows: z.array(rowSchema),
    next_offset: nextOffset,
  }),
  annotations: READS,
  async run({ source, table_id, limit = DEFAULT_LIMIT, offset = 0 }, { dust, signal }) {
    const { tables } = dust.knowledge;
    const [table, rows] = await Promise.all([
      tables.get(source, table_id, { signal }),
      take(tables.rows(source, table_id, { offset, pageSize: limit + 1, signal }), limit + 1),
    ]);
    const title = oneLine(table.title, 300);
    const columns = takeWithin(table.columns, 15_000);
    return listResult({
      tool: "read_table",
      field: "rows",
      heading: `# ${title}\nColumns: ${columns.map(({ name, type }) => `${name} (${type})`).join(", ")}`,
      items: rows.slice(0, limit).map(({ id, values }) => ({
        id,
        values: Object.fromEntries(
          Object.entries(values).map(([name, cell]) => [name, cell instanceof Date ? cell.toJSON() : cell]),
        ),
      })),
      line: ({ id, values }) => `${id}: ${JSON.stringify(values)}`,
      offset,
      hasMore: rows.length > limit,
      otherFields: { title, columns },
    });
  },
});
