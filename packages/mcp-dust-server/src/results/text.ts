import { clip, escapeInvisible } from "@dustbridge/mcp-core/text";

/** Joins the parts that are there, with a blank line between them. */
export function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}

/** Keeps a name or a title to its own line of a list, whatever its author typed. */
export function oneLine(text: string, limit: number): string {
  return clip(text.replace(/[\s\p{Cc}]+/gu, " ").trim(), limit);
}

/** JSON in which nothing can hide: invisible and direction-changing characters are spelled out. */
export function visibleJson(value: unknown, indent?: number): string {
  return escapeInvisible(JSON.stringify(value, null, indent));
}
