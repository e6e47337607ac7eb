import { FOUNDED } from "../identity.ts";
import type { NewIds } from "../random.ts";
import { type Passage, splitPassages } from "./search.ts";

export interface DocumentDefinition {
  title: string;
  /** Blank lines divide it into the chunks that search returns. */
  text: string;
  /** Default: the title as a slug. */
  id?: string;
  url?: string;
  tags?: string[];
  timestamp?: number;
}

export type Row = Record<string, string | number | boolean | null | { type: "datetime"; epoch: number }>;

export interface TableDefinition {
  id: string;
  name: string;
  title?: string;
  description?: string;
  rows: Row[];
}

export interface SourceDefinition {
  name: string;
  sId?: string;
  viewId?: string;
  description?: string;
  /** A connector, such as `notion`: the source is then read-only, and is reached through its view. */
  provider?: string;
  /** The name of a regular space. Default: the global space. */
  space?: string;
  documents?: DocumentDefinition[];
  tables?: TableDefinition[];
  searchLatencyMs?: number;
}

export interface Space {
  sId: string;
  name: string;
  kind: "system" | "global" | "regular";
}

export interface Document extends DocumentDefinition {
  id: string;
  tags: string[];
  timestamp: number;
  passages: Passage[];
}

export interface Table extends Omit<TableDefinition, "rows"> {
  rows: Map<string, Row>;
}

export interface Source {
  id: number;
  sId: string;
  viewId: string;
  name: string;
  description: string | null;
  provider: string | null;
  /** Where its view is. */
  space: Space;
  /** The space that owns it, which for a connector is the system space. */
  owner: Space;
  documents: Map<string, Document>;
  tables: Map<string, Table>;
  searchLatencyMs: number;
}

const SYSTEM_SPACE: Space = { sId: "vlt_system", name: "System", kind: "system" };
export const GLOBAL_SPACE: Space = { sId: "vlt_company", name: "Company Data", kind: "global" };

export function createSource(definition: SourceDefinition, newIds: NewIds): Source {
  const {
    name,
    description = null,
    provider = null,
    documents = [],
    tables = [],
    searchLatencyMs = 0,
  } = definition;
  const { id, sId } = newIds();
  const space: Space = definition.space
    ? { sId: `vlt_${slug(definition.space)}`, name: definition.space, kind: "regular" }
    : GLOBAL_SPACE;
  return {
    id,
    sId: definition.sId ?? `dts_${sId}`,
    viewId: definition.viewId ?? `dsv_${sId}`,
    name,
    description,
    provider,
    space,
    owner: provider ? SYSTEM_SPACE : space,
    documents: new Map(documents.map(createDocument).map((document) => [document.id, document])),
    tables: new Map(
      tables.map((table) => [
        table.id,
        { ...table, rows: new Map(table.rows.map((row, at) => [`${at + 1}`, row])) },
      ]),
    ),
    searchLatencyMs,
  };
}

export function createDocument(definition: DocumentDefinition): Document {
  const { title, text, id = slug(title), tags = [], timestamp = FOUNDED } = definition;
  const titled = tags.some((tag) => tag.startsWith("title:")) ? tags : [`title:${title}`, ...tags];
  return { ...definition, id, tags: titled, timestamp, passages: splitPassages(text) };
}

export function spacesOf(sources: Source[]): Space[] {
  const spaces = [SYSTEM_SPACE, GLOBAL_SPACE, ...sources.map((source) => source.space)];
  return [...new Map(spaces.map((space) => [space.sId, space])).values()];
}

function slug(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-");
}
