import type { GeneratedFiles } from "../files/generated.ts";
import type { Bibliography } from "./citations.ts";

/** What an answer's text can refer to. */
export interface Referents {
  bibliography: Bibliography;
  files: GeneratedFiles;
}

interface Directive {
  /** With its colons. */
  name: string;
  label: string | undefined;
  attributes: string | undefined;
  /** No space or punctuation comes before it. */
  followsWord: boolean;
}

/** Chips and buttons of Dust's web app, of which only the label means anything elsewhere. */
const CONTROLS = new Set([
  ":action_card",
  "::action_card",
  ":agent_suggestion",
  ":build_agent",
  ":build_skill",
  ":content_node_mention",
  ":pasted_attachment",
  ":pasted_content",
  ":project_task",
  ":quickReply",
  ":skill_suggestion",
  ":todo",
  ":toolSetup",
]);
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', "#39": "'", "#x27": "'" };
const DUST_FILE = /^(?:fil_\w+$|(?:conversation|pod)(?:-\w+)?\/)/;

/** The directive as a reader should see it, or undefined if Dust defines no such thing, as in `node:cpu[5m]`. */
export function renderDirective(
  { name, label, attributes, followsWord }: Directive,
  referents: Referents,
): string | undefined {
  if (label === undefined && attributes === undefined) return undefined;
  switch (name) {
    case ":cite":
      return label === undefined ? undefined : referents.bibliography.cite(label, followsWord);
    case ":mention":
    case ":mention_user":
      return label && `@${label}`;
    case ":preview_file": {
      const [path = "", title, contentType] = ["path", "title", "contentType"].map((key) =>
        valueIn(attributes, key),
      );
      const listed = referents.files.mention(path, { title, contentType });
      return label || listed?.name || title || path;
    }
    default:
      return CONTROLS.has(name) ? (label ?? "") : undefined;
  }
}

/** An image in Dust has a file's id or path for its address, which opens nowhere else. Any other is left alone. */
export function renderImage(alt: string, address: string, { files }: Referents): string | undefined {
  if (!DUST_FILE.test(address)) return undefined;
  const name = files.mention(percentDecoded(address))?.name;
  return `${alt} (image${name ? `: ${name}` : ""})`.trimStart();
}

function valueIn(attributes: string | undefined, key: string): string | undefined {
  const value = new RegExp(`\\b${key}="([^"]*)"`).exec(attributes ?? "")?.[1];
  return value?.replace(/&(#?\w+);/g, (entity, name: string) =>
    Object.hasOwn(ENTITIES, name) ? String(ENTITIES[name]) : entity,
  );
}

function percentDecoded(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}
