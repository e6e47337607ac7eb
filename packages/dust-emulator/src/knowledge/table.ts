type Cell = string | number | boolean | null | { type: "datetime"; epoch: number; string_value?: string };
export type Row = Record<string, Cell>;

export interface TableDefinition {
  id: string;
  name: string;
  title?: string;
  description?: string;
  rows: Row[];
}

/** Dust keeps a table as CSV, and merges new rows into it in the background. */
export class Table {
  about: Omit<TableDefinition, "rows">;
  #rows: Map<string, Row>;
  #queue: { rows: Map<string, Row>; dueAt: number } | undefined;

  constructor({ rows, ...about }: TableDefinition) {
    this.about = about;
    this.#rows = throughCsv(rows.map((row, at) => [`${at + 1}`, row]));
  }

  get rows(): Map<string, Row> {
    this.#mergeIfDue();
    return this.#rows;
  }

  /** Each write puts off the merge of those before it. */
  enqueue(rows: [id: string, row: Row][], quietMs: number): void {
    this.#mergeIfDue();
    this.#queue = {
      rows: new Map([...(this.#queue?.rows ?? []), ...throughCsv(rows)]),
      dueAt: Date.now() + quietMs,
    };
  }

  replace(rows: [id: string, row: Row][]): void {
    this.#queue = undefined;
    this.#rows = throughCsv(rows);
  }

  #mergeIfDue(): void {
    if (!this.#queue || this.#queue.dueAt > Date.now()) return;
    // Reversed, since Dust keeps no order through a merge.
    this.#rows = new Map([...new Map([...this.#rows, ...this.#queue.rows])].reverse());
    this.#queue = undefined;
  }
}

function throughCsv(rows: [id: string, row: Row][]): Map<string, Row> {
  const retype = (row: Row): Row =>
    Object.fromEntries(Object.entries(row).map(([column, cell]) => [column, parseCell(toText(cell))]));
  return new Map(rows.map(([id, row]) => [id, retype(row)]));
}

function toText(cell: Cell): string {
  if (cell === null) return "";
  return typeof cell === "object" ? (cell.string_value ?? new Date(cell.epoch).toISOString()) : String(cell);
}

function parseCell(text: string): Cell {
  if (text === "") return null;
  if (/^-?\d+(\.\d+)?$/.test(text)) return Number(text);
  if (/^(t|true|f|false)$/i.test(text)) return /^t/i.test(text);
  const epoch = /^\d{4}-\d\d-\d\d/.test(text) ? Date.parse(text) : Number.NaN;
  return Number.isNaN(epoch) ? text : { type: "datetime", epoch, string_value: text };
}
