import { isRecord } from "@dustbridge/mcp-core/json";
import { z } from "zod";
import { FORMS, RESULT_FORMS } from "../../prompt/forms.ts";
import type { Call, ReadRequest } from "../../room/room.ts";
import { parseTag } from "./tag.ts";

const MOST_AT_ONCE = { calls: 20, lookups: 8 };

/** Its message tells the model what to correct. */
export class BadTag extends Error {
  /** What to tell the person if the model never does. */
  readonly reason?: string;

  constructor(message: string, reason?: string) {
    super(message);
    this.reason = reason;
  }
}

/** A call as the model wrote it, before its names are looked up. */
export interface WrittenCall extends Omit<Call, "server"> {
  server?: string;
}

/** All that the tags of one answer ask for. */
export interface Written {
  calls: WrittenCall[];
  searches: string[];
  reads: ReadRequest[];
  stop: boolean;
}

/** The spellings of other Eliza MCP plugins, which custom templates and models fall back on. */
const ALIASES = new Map([
  ["servername", "server"],
  ["toolname", "tool"],
  ["name", "tool"],
  ["uri", "resource"],
  ["args", "arguments"],
  ["toolarguments", "arguments"],
  ["parameters", "arguments"],
]);

const nameSchema = z.string().trim().min(1).optional();
// Strict, because an argument written beside "arguments" would otherwise be dropped unseen.
const itemSchema = z.strictObject({
  server: nameSchema,
  tool: nameSchema,
  resource: nameSchema,
  prompt: nameSchema,
  arguments: z.custom<Record<string, unknown>>(isRecord, "expected an object").nullish(),
  search: z.union([z.string(), z.array(z.string())]).optional(),
  stop: z.literal(true).optional(),
});
const readSchema = z.strictObject({
  read: z.string().trim().min(1),
  offset: z.coerce.number().int().min(0).optional(),
  find: z.string().min(1).optional(),
  question: z.string().min(1).optional(),
});

export function readTags(tags: readonly string[]): Written {
  const items = tags.flatMap(itemsOf).map(withKnownKeys);
  const reads = items.filter((item) => "read" in item).map(readLookup);
  const others = items.filter((item) => !("read" in item)).map(readItem);
  const searches = others.flatMap(({ search = [] }) => search).filter((search) => search.trim());
  const calls = others.flatMap((item) =>
    (["tool", "resource", "prompt"] as const).flatMap((kind): WrittenCall[] => {
      const name = item[kind];
      return name ? [{ kind, name, server: item.server, arguments: item.arguments ?? {} }] : [];
    }),
  );
  const stop = others.some((item) => item.stop);
  if (calls.length > MOST_AT_ONCE.calls || reads.length > MOST_AT_ONCE.lookups)
    throw new BadTag(`Make at most ${MOST_AT_ONCE.calls} calls and ${MOST_AT_ONCE.lookups} reads at once.`);
  if (calls.length + searches.length + reads.length === 0 && !stop)
    throw new BadTag(`Name a tool, as in ${FORMS.tool}`);
  const searched = searches.slice(0, MOST_AT_ONCE.lookups).map((search) => search.slice(0, 200));
  return { calls, reads, stop, searches: searched };
}

export function isSoundTag(tag: string): boolean {
  try {
    readTags([tag]);
    return true;
  } catch {
    return false;
  }
}

function itemsOf(tag: string): unknown[] {
  const parsed = parseTag(tag);
  if ("problem" in parsed) throw new BadTag(parsed.problem);
  return [parsed.value].flat();
}

function withKnownKeys(item: unknown): Record<string, unknown> {
  const entries = Object.entries(isRecord(item) ? item : {}).map(([key, value]) => [
    ALIASES.get(key.toLowerCase()) ?? key.toLowerCase(),
    value,
  ]);
  const renamed = Object.fromEntries(entries);
  if (Object.keys(renamed).length < entries.length) throw new BadTag(`Write each call as ${FORMS.tool}`);
  return renamed;
}

function readLookup(item: Record<string, unknown>): ReadRequest {
  const parsed = readSchema.safeParse(item);
  if (parsed.success) return parsed.data;
  throw new BadTag(`${z.prettifyError(parsed.error)}\n${RESULT_FORMS}`);
}

function readItem(item: Record<string, unknown>): z.infer<typeof itemSchema> {
  const parsed = itemSchema.safeParse(item);
  const asked = [item.tool, item.resource, item.prompt, item.search, item.stop].filter(Boolean);
  if (parsed.success && asked.length === 1) return parsed.data;
  const reason = parsed.error ? `${z.prettifyError(parsed.error)}\n` : "";
  throw new BadTag(`${reason}Write each call as ${FORMS.tool}`);
}
