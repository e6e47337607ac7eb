import type { Elicitation } from "@dustbridge/mcp-core/hub";
import { isRecord } from "@dustbridge/mcp-core/json";
import { readVerdict } from "./verdict.ts";

export type FieldValue = string | number | boolean | string[];

export interface Option {
  value: string;
  label: string;
}

export interface Field {
  name: string;
  title?: string;
  description?: string;
  type: string;
  required: boolean;
  default?: FieldValue;
  options: Option[];
}

const CONSENT_WORDS =
  /\b(confirm|approv|allow|permi[st]|consent|authori[sz]|proceed|continue|go ahead|agree|accept|grant|sure|overwrit|delet|irreversibl)|确认|批准|允许|確認|承認|許可/i;

export function fieldsOf(form: Elicitation): Field[] {
  if (!("requestedSchema" in form)) return [];
  const { properties, required = [] } = form.requestedSchema;
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    title: schema.title,
    description: schema.description,
    type: schema.type,
    required: required.includes(name),
    default: schema.default,
    options: optionsOf("items" in schema ? schema.items : schema),
  }));
}

function optionsOf(schema: Record<string, unknown>): Option[] {
  const labels = Array.isArray(schema.enumNames) ? schema.enumNames : [];
  if (Array.isArray(schema.enum)) {
    return schema.enum.map((value, at) => ({ value: String(value), label: String(labels[at] ?? value) }));
  }
  const titled = schema.oneOf ?? schema.anyOf;
  return (Array.isArray(titled) ? titled : [])
    .filter(isRecord)
    .map((option) => ({ value: String(option.const), label: String(option.title ?? option.const) }));
}

/** Several optional switches, which is how forms of 2025-06-18 offer a multiple choice. */
export function tickBoxesOf(fields: readonly Field[]): Field[] {
  const switches = fields.filter((field) => field.type === "boolean");
  return switches.length > 1 && switches.every((field) => !field.required && field.title) ? switches : [];
}

/**
 * Whether answering could allow something. MCP has no mark for that, so doubt counts as consent: a switch,
 * an option that means yes or no, a bare choice of two in any language, or words that ask for leave.
 */
export function looksLikeConsent(form: Elicitation): boolean {
  const fields = fieldsOf(form);
  const boxes = tickBoxesOf(fields);
  const options = [
    ...fields.flatMap((field) => field.options.flatMap(({ value, label }) => [value, label])),
    ...boxes.map(({ title = "" }) => title),
  ];
  const words = fields.flatMap(({ name, title, description }) => [
    name.replaceAll("_", " "),
    title,
    description,
  ]);
  return (
    fields.every((field) => field.options.length > 0 && field.options.length <= 2) ||
    (boxes.length === 0 && fields.some((field) => field.type === "boolean")) ||
    options.some((option) => readVerdict(option.split(/[\s,_]/)[0] ?? "")) ||
    CONSENT_WORDS.test([form.message, ...words, ...options].join("\n"))
  );
}
