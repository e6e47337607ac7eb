import { WORKSPACE_CREATED_AT } from "../identity.ts";
import type { NewIds } from "../random.ts";
import { type Passage, splitPassages } from "./search.ts";
import { Table, type TableDefinition } from "./table.ts";

export interface DocumentDefinition {
  title: string;
  /** Blank lines divide it into the chunks that search returns. */
  text: string;
  /** Default: the title as a slug. */
  id?: string;
  url?: string;
  tags?: string[];
  timestamp?: number;
  /** The id of the page above it. */
  parentId?: string;
}

export interface SourceDefinition {
  /** Dust names a connection `managed-<provider>`, so its name is kept only if it starts that way. */
  name: string;
  sId?: string;
  viewId?: string;
  description?: string;
  /** Such as `notion`, which is reached only through its view, or `webcrawler`. Both are read-only. */
  provider?: string;
  /** The name of a regular space. Default: the global space. */
  space?: string;
  /** Makes `space` a Pod. */
  isPod?: boolean;
  documents?: DocumentDefinition[];
  tables?: TableDefinition[];
  searchLatencyMs?: number;
}

export interface Space {
  sId: string;
  name: string;
  kind: "system" | "global" | "regular" | "project";
}

export interface Document extends DocumentDefinition {
  id: string;
  tags: string[];
  timestamp: number;
  passages: Passage[];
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
  /** The space that owns it, which for a connection is the system space. */
  owner: Space;
  documents: Map<string, Document>;
  tables: Map<string, Table>;
  searchLatencyMs: number;
}

const SYSTEM_SPACE: Space = { sId: "vlt_system", name: "System", kind: "system" };
export const GLOBAL_SPACE: Space = { sId: "vlt_company", name: "Company Data", kind: "global" };

export function createSource(definition: SourceDefinition, newIds: NewIds): Source {
  const { provider = null, documents = [], tables = [], searchLatencyMs = 0 } = definition;
  const { id, sId } = newIds();
  const space: Space = definition.space
    ? {
        sId: `vlt_${slug(definition.space)}`,
        name: definition.space,
        kind: definition.isPod ? "project" : "regular",
      }
    : GLOBAL_SPACE;
  const isConnection = provider !== null && provider !== "webcrawler";
  const name =
    isConnection && !definition.name.startsWith("managed-") ? `managed-${provider}` : definition.name;
  const description = isConnection ? `Managed Data Source for ${provider}` : (definition.description ?? null);
  return {
    id,
    sId: definition.sId ?? `dts_${sId}`,
    viewId: definition.viewId ?? `dsv_${sId}`,
    name,
    description,
    provider,
    space,
    owner: isConnection ? SYSTEM_SPACE : space,
    documents: new Map(documents.map(createDocument).map((document) => [document.id, document])),
    tables: new Map(tables.map((table) => [table.id, new Table(table)])),
    searchLatencyMs,
  };
}

export function createDocument(definition: DocumentDefinition): Document {
  const { title, text, id = slug(title), tags = [], timestamp = WORKSPACE_CREATED_AT } = definition;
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

/** The document's id, and then those of the pages above it. */
export function parentsOf({ documents }: Source, { id, parentId }: Document): string[] {
  const parents = [id];
  for (let above = parentId; above !== undefined; above = documents.get(above)?.parentId) parents.push(above);
  return parents;
}
