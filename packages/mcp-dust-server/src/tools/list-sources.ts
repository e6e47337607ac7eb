import type { CallToolResult } from "@modelcontextprotocol/server";
import * as z from "zod";
import type { Call } from "../context.ts";
import { titleAndLink, warnOfFailures } from "../results/knowledge.ts";
import { listResult, take } from "../results/lists.ts";
import { oneLine, paragraphs, titleWithin } from "../results/text.ts";
import { nextOffset, offset } from "./parameters.ts";
import { defineTool, READS } from "./tool.ts";

const MOST_LISTED = 100;

const contentSchema = z.object({
  kind: z.enum(["table", "document"]),
  id: z.string(),
  title: z.string(),
  url: z.string().optional(),
});
type Content = z.output<typeof contentSchema>;

export const listSources = defineTool({
  name: "list_sources",
  title: "List knowledge sources",
  description:
    "List the folders and connections (Notion, Slack, Drive…) that Dust can search. " +
    "With `source`, list the tables and documents in a folder.",
  input: z.object({ source: z.string().trim().max(1_000).optional().describe("A name or id"), offset }),
  output: z.object({
    sources: z
      .array(
        z.object({
          id: z.string(),
          name: z.string(),
          provider: z.string(),
          space: z.string(),
          description: z.string(),
        }),
      )
      .optional(),
    contents: z.array(contentSchema).optional().describe("In place of `sources` when one is named"),
    warning: z.string().optional().describe("Names the spaces that could not be read"),
    next_offset: nextOffset,
  }),
  annotations: READS,
  run: ({ source, offset = 0 }, call) =>
    source ? listContents(call, source, offset) : listAll(call, offset),
});

async function listAll({ dust, pageSize, signal }: Call, offset: number): Promise<CallToolResult> {
  const { sources, failed } = await dust.knowledge.sources({ signal });
  const warning = warnOfFailures(failed, pageSize);
  return listResult(
    {
      tool: "list_sources",
      field: "sources",
      heading: paragraphs(`Sources: ${sources.length}.`, warning),
      items: sources.slice(offset, offset + MOST_LISTED).map((source) => ({
        id: source.id,
        name: oneLine(source.name, 200),
        provider: source.provider ?? "folder",
        space: oneLine(source.spaceName, 200),
        description: oneLine(source.description, 240),
      })),
      line: ({ id, name, provider, space, description }) =>
        `- ${name} (${id}), ${provider} in ${space}${description && `: ${description}`}`,
      offset,
      hasMore: offset + MOST_LISTED < sources.length,
      otherFields: { warning },
    },
    pageSize,
  );
}

/** Tables come first, and one offset runs through both kinds. */
async function listContents(
  { dust, pageSize, signal }: Call,
  source: string,
  offset: number,
): Promise<CallToolResult> {
  const tables = await dust.knowledge.tables.list(source, { signal });
  const range = { offset: Math.max(0, offset - tables.length), pageSize: MOST_LISTED + 1, signal };
  const documents = await take(dust.knowledge.documents.list(source, range), range.pageSize);
  const contents = [
    ...tables
      .slice(offset)
      .map(({ id, title }): Content => ({ kind: "table", id, title: titleWithin(title, pageSize) })),
    ...documents.map(
      (document): Content => ({ kind: "document", id: document.id, ...titleAndLink(document, pageSize) }),
    ),
  ];
  return listResult(
    {
      tool: "list_sources",
      field: "contents",
      notice: contents.length > 0 ? undefined : `Nothing${offset ? " more" : ""} in ${source}.`,
      items: contents.slice(0, MOST_LISTED),
      line: ({ kind, id, title, url }) => `- ${title} (${kind}_id: ${id})${url ? ` ${url}` : ""}`,
      offset,
      hasMore: contents.length > MOST_LISTED,
    },
    pageSize,
  );
}
