import type { Bibliography } from "./citations.ts";

export interface Directive {
  name: string;
  label: string | undefined;
  attributes: string | undefined;
}

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', "#39": "'", "#x27": "'" };

/** The directive as a reader should see it, or undefined if it is ordinary text such as `rows:list[0]`. */
export function renderDirective(directive: Directive, bibliography: Bibliography): string | undefined {
  const { name, label, attributes } = directive;
  if (label === undefined && attributes === undefined) return undefined;
  switch (name) {
    case "cite":
      return bibliography.cite(label ?? "");
    case "mention":
    case "mention_user":
      return `@${label ?? ""}`;
    case "preview_file":
      return label || titleIn(attributes ?? "");
    case "pasted_content":
    case "quickReply":
    case "toolSetup":
    case "todo":
      return label ?? "";
    default:
      // Only the full form marks a directive that is newer than this list.
      return /^\w+=/.test(attributes ?? "") ? label : undefined;
  }
}

function titleIn(attributes: string): string {
  const title = /\btitle="([^"]*)"/.exec(attributes) ?? /\bpath="([^"]*)"/.exec(attributes);
  return (title?.[1] ?? "").replace(/&(#?\w+);/g, (entity, name: string) =>
    Object.hasOwn(ENTITIES, name) ? String(ENTITIES[name]) : entity,
  );
}
