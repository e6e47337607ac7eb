import { isRecord } from "@dustbridge/mcp-core/json";
import { z } from "zod";
import { FORMS } from "../prompts/planner-text.ts";
import type { CallKind } from "../storage/records.ts";
import { parseTag } from "./tag.ts";

const MOST_AT_ONCE = 8;

/** Its message tells the model what to correct. */
export class BadRequest extends Error {
  /** What to tell the person if the model never does. */
  readonly reason?: string;

  constructor(message: string, reason?: string) {
    super(message);
    this.reason = reason;
  }
}

/** A call as the model wrote it, before its names are looked up. */
export interface Wanted {
  kind: CallKind;
  server?: string;
  name: string;
  arguments: Record<string, unknown>;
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
const requestSchema = z.strictObject({
  server: nameSchema,
  tool: nameSchema,
  resource: nameSchema,
  prompt: nameSchema,
  arguments: z.custom<Record<string, unknown>>(isRecord, "expected an object").nullish(),
  search: z.union([z.string(), z.array(z.string())]).optional(),
});

export function readRequests(tags: readonly string[]): { wanted: Wanted[]; searches: string[] } {
  const requests = tags.flatMap(itemsOf).map(readRequest);
  const searches = requests.flatMap(({ search = [] }) => search).filter((search) => search.trim());
  const wanted = requests.flatMap((request) =>
    (["tool", "resource", "prompt"] as const).flatMap((kind): Wanted[] => {
      const name = request[kind];
      return name ? [{ kind, name, server: request.server, arguments: request.arguments ?? {} }] : [];
    }),
  );
  if (wanted.length > MOST_AT_ONCE) throw new BadRequest(`Make at most ${MOST_AT_ONCE} calls at once.`);
  if (wanted.length + searches.length === 0) throw new BadRequest(`Name a tool, as in ${FORMS.tool}`);
  return { wanted, searches: searches.slice(0, MOST_AT_ONCE).map((search) => search.slice(0, 200)) };
}

export function isRequest(tag: string): boolean {
  try {
    readRequests([tag]);
    return true;
  } catch {
    return false;
  }
}

function itemsOf(tag: string): unknown[] {
  const parsed = parseTag(tag);
  if ("problem" in parsed) throw new BadRequest(parsed.problem);
  return [parsed.value].flat();
}

function readRequest(item: unknown): z.infer<typeof requestSchema> {
  const entries = Object.entries(isRecord(item) ? item : {}).map(([key, value]) => [
    ALIASES.get(key.toLowerCase()) ?? key.toLowerCase(),
    value,
  ]);
  const request = Object.fromEntries(entries);
  const parsed = requestSchema.safeParse(request);
  const names = [request.tool, request.resource, request.prompt].filter(Boolean);
  const isClear =
    Object.keys(request).length === entries.length && names.length === ("search" in request ? 0 : 1);
  if (parsed.success && isClear) return parsed.data;
  const reason = parsed.error ? `${z.prettifyError(parsed.error)}\n` : "";
  throw new BadRequest(`${reason}Write each call as ${FORMS.tool}`);
}
