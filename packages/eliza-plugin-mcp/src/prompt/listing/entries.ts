import type { PromptMatch, ResourceMatch, ToolMatch } from "@dustbridge/mcp-core/hub";
import { clip } from "@dustbridge/mcp-core/text";
import { quote, quoteBrief, quoteLabel, quoteName } from "../quoting.ts";
import { type Detail, signatureOf } from "./signature.ts";

/**
 * An `outline` types the required parameters and names the rest. `short` types them all and says what the tool
 * is for, `full` explains each parameter, and `whole` lists long enums.
 */
export type Length = "outline" | "short" | "full" | "whole";

/** One thing that a server offers. */
export interface Entry {
  /** `server/name`, unquoted. */
  id: string;
  /** The same for a model to read. */
  label: string;
  line(length: Length): string;
}

const DETAILS: Record<Length, Detail> = {
  outline: { descriptionLimit: 0, enumLimit: 60, isOutline: true },
  short: { descriptionLimit: 0, enumLimit: 120 },
  full: { descriptionLimit: 160, enumLimit: 400 },
  whole: { descriptionLimit: 320, enumLimit: 4000 },
};
const DESCRIPTION_LIMITS: Record<Length, number> = { outline: 50, short: 80, full: 320, whole: 1000 };
/** A short signature that is longer than this gives way to its outline. */
const LONGEST_SHORT = 300;
/** No schema may fill a prompt, even when its tool has to be shown. */
const LONGEST_SIGNATURE = 12_000;
const SENTENCE_END = /(?<=\S{3})[.。](?:\s|$)/;

const signatures = new WeakMap<object, Partial<Record<Length, string>>>();

export function idOf({ server, name }: { server: string; name: string }): string {
  return `${server}/${name}`;
}

export function toolEntry({ server, name, title, description, inputSchema }: ToolMatch): Entry {
  const label = quoteLabel(server, name);
  return {
    id: idOf({ server, name }),
    label,
    line(length) {
      const signature = signatureAt(length, inputSchema);
      // With no parameters to go by, a name alone may say nothing.
      const isDescribed = length !== "outline" || signature === "()";
      return `- ${label}${signature}${isDescribed ? about(description ?? title, length) : ""}`;
    },
  };
}

export function resourceEntry(resource: ResourceMatch): Entry {
  const { server, name, title, description } = resource;
  const uri = "uriTemplate" in resource ? resource.uriTemplate : resource.uri;
  const label = `${quoteName(server)} ${quote(uri)}`;
  const text = [title ?? name, description].filter(Boolean).join(": ");
  return { id: idOf({ server, name: uri }), label, line: (length) => `- ${label}${about(text, length)}` };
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

function signatureAt(length: Length, schema: object): string {
  const known = signatures.get(schema) ?? {};
  signatures.set(schema, known);
  known[length] ??= writeSignature(length, schema);
  return known[length];
}

function writeSignature(length: Length, schema: object): string {
  const signature = signatureOf(schema, DETAILS[length]);
  if (signature.length <= (length === "short" ? LONGEST_SHORT : LONGEST_SIGNATURE)) return signature;
  return clip(signatureOf(schema, DETAILS.outline), LONGEST_SIGNATURE);
}

function about(description: string | undefined, length: Length): string {
  const isBrief = length === "outline" || length === "short";
  const text = isBrief ? description?.split(SENTENCE_END, 1)[0] : description;
  return text ? ` ${quoteBrief(text, DESCRIPTION_LIMITS[length])}` : "";
}
