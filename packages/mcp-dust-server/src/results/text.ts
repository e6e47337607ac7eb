import { isRecord } from "@dustbridge/mcp-core/json";
import { clip, escapeInvisible } from "@dustbridge/mcp-core/text";
import { clipWithin } from "./size.ts";

type Part = string | false | undefined;

/** Joins the parts that are there, with a blank line between them. */
export function paragraphs(...parts: Part[]): string {
  return parts.filter(Boolean).join("\n\n");
}

/** Joins the parts that are there, if any is. */
export function sentences(...parts: Part[]): string | undefined {
  return parts.filter(Boolean).join(" ") || undefined;
}

/** Keeps a name or a title to its own line of a list, whatever its author typed. */
export function oneLine(text: string, limit: number): string {
  return clip(text.replace(/[\s\p{Cc}]+/gu, " ").trim(), limit);
}

/** A title that leaves most of a page to what stands under it, in any script. */
export function titleWithin(title: string, pageSize: number): string {
  return clipWithin(oneLine(title, 300), pageSize / 8);
}

/** A file's name as results show it, and as get_file takes it. */
export function fileLabel({ name }: { name: string }): string {
  return oneLine(name, 300);
}

/** JSON in which nothing can hide: invisible and direction-changing characters are spelled out. */
export function visibleJson(value: unknown): string {
  return escapeInvisible(JSON.stringify(value));
}

/** As `visibleJson`, for data that a host writes out itself. */
export function visibleFields(fields: Record<string, unknown>): Record<string, unknown> {
  const visible = (value: unknown): unknown => {
    if (typeof value === "string") return spellOut(value);
    if (Array.isArray(value)) return value.map(visible);
    return isRecord(value) ? visibleFields(value) : value;
  };
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [spellOut(name), visible(value)]));
}

/** Leaves the characters below the space, which JSON spells out anyway. */
function spellOut(text: string): string {
  return text.replace(/[ -\uffff]+/g, escapeInvisible);
}
