import { hash } from "node:crypto";
import { FOUNDED } from "../identity.ts";
import type { Passage } from "./search.ts";
import type { Document, Row, Source, Space, Table } from "./sources.ts";

const DATES = { createdAt: FOUNDED, updatedAt: FOUNDED };

export function spaceJson(space: Space): object {
  return { ...space, ...DATES, groupIds: ["grp_everyone"], isRestricted: false };
}

export function sourceJson({ id, sId, name, description, provider }: Source): object {
  return {
    id,
    sId,
    createdAt: FOUNDED,
    name,
    description,
    assistantDefaultSelected: true,
    dustAPIProjectId: `${id}`,
    dustAPIDataSourceId: coreId(sId),
    connectorId: provider && `${id}`,
    connectorProvider: provider,
  };
}

export function viewJson(source: Source): object {
  return {
    id: source.id,
    sId: source.viewId,
    spaceId: source.space.sId,
    kind: source.provider ? "custom" : "default",
    category: source.provider ? "managed" : "folder",
    parentsIn: null,
    ...DATES,
    dataSource: sourceJson(source),
  };
}

export function documentJson(
  source: Source,
  document: Document,
  { chunks = [], withText = false }: { chunks?: Passage[]; withText?: boolean } = {},
): object {
  return {
    data_source_id: coreId(source.sId),
    document_id: document.id,
    created: document.timestamp,
    timestamp: document.timestamp,
    title: document.title,
    tags: document.tags,
    parent_id: null,
    source_url: document.url ?? null,
    hash: hash("sha256", document.text),
    text_size: Buffer.byteLength(document.text),
    chunk_count: document.passages.length,
    chunks: chunks.map((chunk) => ({ ...chunk, hash: hash("sha256", chunk.text) })),
    text: withText ? document.text : undefined,
  };
}

export function tableJson({ id, name, title = name, description = "", rows }: Table): object {
  const [first] = rows.values();
  const schema =
    first && Object.entries(first).map(([column, cell]) => ({ name: column, value_type: typeOf(cell) }));
  return {
    table_id: id,
    name,
    title,
    description,
    schema: schema ?? null,
    timestamp: FOUNDED,
    tags: [],
    parents: [id],
  };
}

/** Documents name their source by this id, which is not the `sId` that URLs take. */
function coreId(sId: string): string {
  return hash("sha256", sId);
}

function typeOf(cell: Row[string]): string {
  if (typeof cell === "number") return Number.isInteger(cell) ? "int" : "float";
  if (typeof cell === "boolean") return "bool";
  return typeof cell === "string" || cell === null ? "text" : "datetime";
}
