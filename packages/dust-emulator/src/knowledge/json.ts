import { hash } from "node:crypto";
import { WORKSPACE_CREATED_AT } from "../identity.ts";
import type { Passage } from "./search.ts";
import type { Document, Source, Space } from "./sources.ts";
import type { Row, Table } from "./table.ts";

const DATES = { createdAt: WORKSPACE_CREATED_AT, updatedAt: WORKSPACE_CREATED_AT };

export function spaceJson(space: Space): object {
  return { ...space, ...DATES, groupIds: ["grp_everyone"], isRestricted: false };
}

export function sourceJson({ id, sId, name, description, provider }: Source): object {
  return {
    id,
    sId,
    createdAt: WORKSPACE_CREATED_AT,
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
    kind: source.owner === source.space ? "default" : "custom",
    category: categoryOf(source),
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
    parent_id: document.parentId ?? null,
    source_url: document.url ?? null,
    hash: hash("sha256", document.text),
    text_size: Buffer.byteLength(document.text),
    chunk_count: document.passages.length,
    chunks: chunks.map((chunk) => ({ ...chunk, hash: hash("sha256", chunk.text) })),
    text: withText ? document.text : undefined,
  };
}

export function tableJson({ about: { id, name, title = name, description = "" }, rows }: Table): object {
  const [first] = rows.values();
  const schema =
    first && Object.entries(first).map(([column, cell]) => ({ name: column, value_type: typeOf(cell) }));
  return {
    table_id: id,
    name,
    title,
    description,
    schema: schema ?? null,
    timestamp: WORKSPACE_CREATED_AT,
    tags: [],
    parents: [id],
  };
}

function categoryOf({ provider }: Source): string {
  if (provider === "webcrawler") return "website";
  return provider ? "managed" : "folder";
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
