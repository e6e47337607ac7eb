import * as z from "zod";
import { maybeText, recordOrEmpty, textOrEmpty, validItems } from "../http/loose.ts";
import { type PageOptions, readPages } from "../http/pages.ts";
import { path } from "../http/path.ts";
import type { Transport } from "../http/transport.ts";
import type { CallOptions } from "../options.ts";
import type { SourceDirectory, SourceRef } from "./sources.ts";

export interface Table {
  id: string;
  name: string;
  title: string;
  description: string;
  columns: { name: string; type: string }[];
}

export interface TableInput {
  /** Default: Dust picks one. With an id, an existing table is updated. */
  id?: string;
  name: string;
  description: string;
  /** Default: the name. */
  title?: string;
}

export type Cell = string | number | boolean | null | Date;

export interface Row {
  id: string;
  /** Dust accepts lowercase column names only. */
  values: Record<string, Cell>;
}

export interface Tables {
  list(source: SourceRef, options?: CallOptions): Promise<Table[]>;
  get(source: SourceRef, tableId: string, options?: CallOptions): Promise<Table>;
  upsert(source: SourceRef, table: TableInput, options?: CallOptions): Promise<Table>;
  rows(source: SourceRef, tableId: string, options?: PageOptions): AsyncGenerator<Row, void>;
  /** Adds or replaces rows by id. `truncate` first removes every other row. */
  upsertRows(
    source: SourceRef,
    tableId: string,
    rows: Row[],
    options?: CallOptions & { truncate?: boolean },
  ): Promise<void>;
}

const table = z
  .object({
    table_id: z.string(),
    name: z.string(),
    title: maybeText,
    description: textOrEmpty,
    schema: validItems(z.object({ name: z.string(), value_type: textOrEmpty })),
  })
  .transform(
    ({ table_id, name, title, description, schema }): Table => ({
      id: table_id,
      name,
      title: title ?? name,
      description,
      columns: schema.map((column) => ({ name: column.name, type: column.value_type })),
    }),
  );
const oneTable = z.object({ table }).transform((reply) => reply.table);
const tableList = z.object({ tables: z.array(table) }).transform((reply) => reply.tables);
const rowPage = z.object({
  rows: z.array(z.object({ row_id: z.string(), value: recordOrEmpty })),
  total: z.number(),
});
const datetime = z.object({ type: z.literal("datetime"), epoch: z.number() });

export function createTables(http: Transport, directory: SourceDirectory): Tables {
  async function routeOf(source: SourceRef, rest: string, signal?: AbortSignal): Promise<string> {
    return `${await directory.routeOf(source, signal)}/tables${rest}`;
  }

  return {
    list: async (source, { signal } = {}) =>
      http.json({ path: await routeOf(source, "", signal), signal }, tableList),
    get: async (source, tableId, { signal } = {}) =>
      http.json({ path: await routeOf(source, path`/${tableId}`, signal), signal }, oneTable),
    async upsert(source, { id, name, description, title = name }, { signal } = {}) {
      const json = { table_id: id, name, description, title };
      const route = await routeOf(source, "", signal);
      return http.json({ method: "POST", path: route, json, repeatable: id !== undefined, signal }, oneTable);
    },
    async *rows(source, tableId, options = {}) {
      const { signal } = options;
      const route = await routeOf(source, path`/${tableId}/rows`, signal);
      yield* readPages(async (query) => {
        const { rows, total } = await http.json({ path: route, query, signal }, rowPage);
        return {
          items: rows.map((row) => ({ id: row.row_id, values: mapValues(row.value, fromWire) })),
          total,
        };
      }, options);
    },
    async upsertRows(source, tableId, rows, { truncate, signal } = {}) {
      const json = {
        rows: rows.map((row) => ({ row_id: row.id, value: mapValues(row.values, toWire) })),
        truncate,
      };
      const route = await routeOf(source, path`/${tableId}/rows`, signal);
      await http.send({ method: "POST", path: route, json, repeatable: true, signal });
    },
  };
}

function fromWire(cell: unknown): Cell {
  if (cell === null || typeof cell === "string" || typeof cell === "number" || typeof cell === "boolean")
    return cell;
  const date = datetime.safeParse(cell);
  return date.success ? new Date(date.data.epoch) : JSON.stringify(cell);
}

function toWire(cell: Cell): unknown {
  return cell instanceof Date ? { type: "datetime", epoch: cell.getTime() } : cell;
}

function mapValues<From, To>(record: Record<string, From>, convert: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, convert(value)]));
}
