import type { CallToolResult } from "@modelcontextprotocol/server";
import * as z from "zod";
import { listResult, take } from "../results/lists.ts";
import { fitPage } from "../results/pages.ts";
import { toolResult } from "../results/result.ts";
import { takeWithin } from "../results/size.ts";
import { paragraphs, titleWithin } from "../results/text.ts";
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
    row_offset: offset.describe("Reads just the row at `offset`, as text from this character"),
  }),
  output: z.object({
    title: z.string(),
    columns: z.array(z.object({ name: z.string(), type: z.string() })),
    rows: z.array(rowSchema),
    row_text: z.string().optional().describe("With `row_offset`: a part of the row's JSON"),
    next_row_offset: nextOffset,
    next_offset: nextOffset,
  }),
  annotations: READS,
  async run({ source, table_id, limit = DEFAULT_LIMIT, offset = 0, row_offset }, { dust, pageSize, signal }) {
    const { tables } = dust.knowledge;
    const wanted = row_offset === undefined ? limit + 1 : 1;
    const [table, found] = await Promise.all([
      tables.get(source, table_id, { signal }),
      take(tables.rows(source, table_id, { offset, pageSize: wanted, signal }), wanted),
    ]);
    const title = titleWithin(table.title, pageSize);
    const rows = found.map(({ id, values }) => ({
      id,
      values: Object.fromEntries(
        Object.entries(values).map(([name, cell]) => [name, cell instanceof Date ? cell.toJSON() : cell]),
      ),
    }));
    if (row_offset !== undefined && rows[0]) return pageOfRow(title, rows[0], row_offset, pageSize);

    const columns = takeWithin(table.columns, pageSize / 3);
    return listResult(
      {
        tool: "read_table",
        field: "rows",
        heading: `# ${title}\nColumns: ${columns.map(({ name, type }) => `${name} (${type})`).join(", ")}`,
        items: rows.slice(0, limit),
        line: ({ id, values }) => `${id}: ${JSON.stringify(values)}`,
        offset,
        hasMore: rows.length > limit,
        otherFields: { title, columns },
        notice:
          columns.length < table.columns.length
            ? `The rows have all ${table.columns.length} columns, not only those listed.`
            : undefined,
        ifTooLarge: `To read it in parts, call read_table with offset ${offset} and row_offset 0.`,
      },
      pageSize,
    );
  },
});

function pageOfRow(title: string, row: unknown, from: number, pageSize: number): CallToolResult {
  return fitPage(JSON.stringify(row), from, pageSize, ({ text, nextOffset: next }) =>
    toolResult(
      paragraphs(`# ${title}`, text),
      { title, columns: [], rows: [], row_text: text },
      next === undefined
        ? {}
        : {
            next_step: `For the rest of this row, call again with row_offset ${next}.`,
            next_row_offset: next,
          },
    ),
  );
}
