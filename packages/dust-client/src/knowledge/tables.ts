import * as z from "zod";
import { DustError } from "../errors.ts";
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

/** Dust keeps tables as CSV, so `"007"` comes back as 7, `"F"` as false and `""` as null. */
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
  /**
   * Queues rows, which Dust adds or replaces by id 10 s or more after the table's last write. With `truncate`
   * they replace all rows at once.
   */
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
const rowsReply = z.object({ table: z.object({}) });
const rowPage = z.object({
  rows: z.array(z.object({ row_id: z.string(), value: recordOrEmpty })),
  total: z.number(),
});
const datetime = z.object({ type: z.literal("datetime"), epoch: z.number(), string_value: maybeText });

export function createTables(http: Transport, directory: SourceDirectory): Tables {
  async function routeOf(source: SourceRef, use: "read" | "write", signal?: AbortSignal): Promise<string> {
    return `${await directory.routeOf(source, use, signal)}/tables`;
  }

  /** The routes for rows answer 500 for an unknown table, which would pass for a fault, so it is looked up first. */
  async function rowsRoute(
    source: SourceRef,
    tableId: string,
    use: "read" | "write",
    signal?: AbortSignal,
  ): Promise<string> {
    const route = (await routeOf(source, use, signal)) + path`/${tableId}`;
    await http.json({ path: route, signal }, oneTable);
    return `${route}/rows`;
  }

  return {
    list: async (source, { signal } = {}) =>
      http.json({ path: await routeOf(source, "read", signal), signal }, tableList),
    get: async (source, tableId, { signal } = {}) =>
      http.json({ path: (await routeOf(source, "read", signal)) + path`/${tableId}`, signal }, oneTable),
    async upsert(source, { id, name, description, title = name }, { signal } = {}) {
      const route = await routeOf(source, "write", signal);
      // Dust answers 500 to a name that is taken.
      const namesake = (await http.json({ path: route, signal }, tableList)).find(
        (table) => table.name === name,
      );
      if (namesake && namesake.id !== id) {
        const problem = `The table ${namesake.id} is already called ${JSON.stringify(name)}.`;
        throw new DustError("conflict", `${problem} Pass that id to update it, or choose another name.`);
      }
      const json = { table_id: id, name, description, title };
      return http.json({ method: "POST", path: route, json, repeatable: id !== undefined, signal }, oneTable);
    },
    async *rows(source, tableId, options = {}) {
      const { signal } = options;
      const route = await rowsRoute(source, tableId, "read", signal);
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
        rows: rows.map(({ id, values }) => ({ row_id: id, value: mapValues(values, toWire) })),
        truncate,
      };
      const route = await rowsRoute(source, tableId, "write", signal);
      await http.json({ method: "POST", path: route, json, repeatable: true, signal }, rowsReply);
    },
  };
}

/** Dust takes any text that looks like a date for one. It is a `Date` only if that loses nothing of the text. */
function fromWire(cell: unknown): Cell {
  if (cell === null || typeof cell === "string" || typeof cell === "number" || typeof cell === "boolean")
    return cell;
  const { data } = datetime.safeParse(cell);
  if (!data) return JSON.stringify(cell);
  const date = new Date(data.epoch);
  return data.string_value === undefined || data.string_value === date.toJSON() ? date : data.string_value;
}

function toWire(cell: Cell): Exclude<Cell, Date> {
  return cell instanceof Date ? cell.toJSON() : cell;
}

function mapValues<From, To>(record: Record<string, From>, convert: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, convert(value)]));
}
