import type { PromptMatch, ResourceMatch, ServerSnapshot, ToolMatch } from "@dustbridge/mcp-core/hub";
import { quote, quoteBrief, quoteName } from "../prompt/quoting.ts";
import { signatureOf } from "./signature.ts";

/** One thing that a server offers, at three lengths. */
export interface Entry {
  name: string;
  brief: string;
  full: string;
}

const NAMES_SHARE = 0.15;
/** Any of these may be the right one, so all are shown, and then described, before a further one. */
const BEST_MATCHES = 4;

const signatures = new WeakMap<object, { brief: string; full: string }>();

function entryOf(name: string, description: string | undefined, brief = "", full = brief): Entry {
  const about = (limit: number): string => (description ? ` ${quoteBrief(description, limit)}` : "");
  return { name, brief: `- ${name}${brief}${about(90)}`, full: `- ${name}${full}${about(320)}` };
}

export function toolEntry({ server, name, title, description, inputSchema }: ToolMatch): Entry {
  const known = signatures.get(inputSchema) ?? {
    brief: signatureOf(inputSchema, 0),
    full: signatureOf(inputSchema, 160),
  };
  signatures.set(inputSchema, known);
  return entryOf(`${quoteName(server)}/${quoteName(name)}`, description ?? title, known.brief, known.full);
}

export function resourceEntry(resource: ResourceMatch): Entry {
  const uri = "uriTemplate" in resource ? resource.uriTemplate : resource.uri;
  const about = [resource.title ?? resource.name, resource.description].filter(Boolean).join(": ");
  return entryOf(`${quoteName(resource.server)} ${quote(uri)}`, about);
}

export function promptEntry({ server, name, description, arguments: fields = [] }: PromptMatch): Entry {
  const inputSchema = {
    type: "object" as const,
    properties: Object.fromEntries(
      fields.map((field) => [
        field.name,
        { type: "string", ...(field.description && { description: field.description }) },
      ]),
    ),
    required: fields.filter((field) => field.required).map((field) => field.name),
  };
  return toolEntry({ server, name, description, inputSchema });
}

/** Best first. A signature is shown whole or not at all; what does not fit is only named. */
export function listWithin(entries: readonly Entry[], budget: number): string {
  let left = budget * (1 - NAMES_SHARE);
  const lines = new Map<Entry, string>();
  const show = (entry: Entry, line: string): void => {
    const cost = line.length - (lines.get(entry)?.length ?? -1);
    if (cost > left) return;
    left -= cost;
    lines.set(entry, line);
  };
  for (const entry of entries.slice(0, BEST_MATCHES)) show(entry, entry.brief);
  for (const entry of lines.keys()) show(entry, entry.full);
  for (const entry of entries.slice(BEST_MATCHES)) show(entry, entry.brief);
  for (const entry of lines.keys()) show(entry, entry.full);

  const others = entries.filter((entry) => !lines.has(entry)).map((entry) => entry.name);
  const lead = "Search to see: ";
  const named = thoseThatFit(others, left + budget * NAMES_SHARE - lead.length);
  return [...lines.values(), ...(named.length > 0 ? [lead + named.join(", ")] : [])].join("\n");
}

/** The same from turn to turn. Servers are described only as far as there is room for all. */
export function directoryOf(servers: readonly ServerSnapshot[], budget: number): string {
  const share = Math.floor(budget / servers.length);
  const items = servers.map(({ key, title, status, tools, instructions }) => {
    const state = status === "connected" ? `${tools.length} tools` : status.replaceAll("_", " ");
    const item = `${quoteName(key)} (${state})`;
    const room = share - item.length - 12;
    const about = instructions ?? (title === key ? "" : title);
    const described = about && room >= 30 ? `${item} ${quoteBrief(about, room)}` : item;
    return described.length + 2 <= share ? described : item;
  });
  const shown = thoseThatFit(items, budget);
  const more = shown.length < items.length ? [`${items.length - shown.length} more`] : [];
  return `Servers: ${[...shown, ...more].join(", ")}`;
}

/** In order, allowing two characters between each. One that is too long does not keep later ones out. */
export function thoseThatFit(items: readonly string[], budget: number): string[] {
  let left = budget;
  return items.filter((item) => {
    const fits = item.length + 2 <= left;
    if (fits) left -= item.length + 2;
    return fits;
  });
}
