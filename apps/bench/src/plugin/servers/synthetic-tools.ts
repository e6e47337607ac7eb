import type { Tool } from "@modelcontextprotocol/server";
import { PRODUCTS } from "./products.ts";

type Schema = Record<string, unknown>;

interface Subject {
  noun: string;
  /** The fields that name one. */
  key: Record<string, Schema>;
  fields: Record<string, Schema>;
}

interface Operation {
  description: string;
  required?: Record<string, Schema>;
  optional?: Record<string, Schema>;
}

const text = (description: string): Schema => ({ type: "string", description });
const choice = (description: string, ...values: string[]): Schema => ({ ...text(description), enum: values });
const PAGING = {
  limit: { type: "integer", minimum: 1, maximum: 200 },
  cursor: text("From the previous page"),
};

const VERBS: Record<string, (subject: Subject) => Operation> = {
  get: ({ noun, key, fields }) => ({
    description: `Get one ${noun} by its id, with its ${namesOf(fields)}.`,
    required: key,
  }),
  list: ({ noun, fields }) => ({
    description: `List each ${noun} that the caller can see, newest first. Results are paged, and can be narrowed by ${namesOf(fields)}.`,
    optional: { filter: { type: "object", properties: fields }, ...PAGING },
  }),
  create: ({ noun, fields }) => ({
    description: `Create a ${noun} and return its id. Watchers are notified unless notify is false.`,
    required: fields,
    optional: { notify: { type: "boolean", default: true } },
  }),
  update: ({ noun, key, fields }) => ({
    description: `Change the ${namesOf(fields)} of an existing ${noun}. Fields that are left out keep their values.`,
    required: key,
    optional: fields,
  }),
  delete: ({ noun, key }) => ({
    description: `Permanently delete a ${noun}. This cannot be undone.`,
    required: key,
  }),
  search: ({ noun }) => ({
    description: `Find a ${noun} by keywords. Supports quoted phrases and a leading minus to leave a word out.`,
    required: { query: text("The words to look for") },
    optional: { sort: choice("The order of results", "relevance", "newest", "oldest"), ...PAGING },
  }),
  archive: ({ noun, key }) => ({
    description: `Hide a ${noun} from lists while keeping its history.`,
    required: key,
    optional: { reason: text("Shown in the audit log") },
  }),
  export: ({ noun }) => ({
    description: `Start a background export of ${noun} records, and return a download link that lasts one hour.`,
    required: { format: choice("The file type", "csv", "json", "xlsx", "pdf") },
    optional: { since: { type: "string", format: "date-time" } },
  }),
  share: ({ noun, key }) => ({
    description: `Give people or groups access to a ${noun}.`,
    required: { ...key, recipients: { type: "array", items: { type: "string", format: "email" } } },
    optional: { role: choice("What they may do", "viewer", "commenter", "editor") },
  }),
  audit: ({ noun, key }) => ({
    description: `Show who changed a ${noun}, and when.`,
    required: key,
    optional: PAGING,
  }),
};
const READING_VERBS = new Set(["get", "list", "search", "audit"]);

/** What can be attached to any record, which gives large catalogues their many near misses. */
const ATTACHED = {
  comment: "body mentions",
  attachment: "file_name url",
  label: "colour name",
  reminder: "due_date message",
};

/** The first `count` of a product's 500 tools. The commonest operations on its main records come first. */
export function syntheticTools(product: string, count: number): Tool[] {
  const records = Object.entries(PRODUCTS[product] ?? {});
  const attached = Object.entries(ATTACHED).map(([thing, fields]) =>
    records.map(([record]): [string, string] => [`${record}_${thing}`, fields]),
  );
  return [records, ...attached]
    .flatMap((group) => Object.entries(VERBS).flatMap((verb) => group.map((thing) => toolOf(verb, thing))))
    .slice(0, count);
}

function toolOf(
  [verb, describe]: [string, (subject: Subject) => Operation],
  [thing, names]: [string, string],
): Tool {
  const noun = thing.replaceAll("_", " ");
  const fields = Object.fromEntries(names.split(" ").map((name) => [name, fieldOf(name, noun)]));
  const {
    description,
    required = {},
    optional,
  } = describe({ noun, key: { id: text(`The id of the ${noun}`) }, fields });
  const inputSchema = {
    type: "object",
    properties: { ...required, ...optional },
    required: Object.keys(required),
  };
  return {
    name: `${verb}_${thing}`,
    description,
    inputSchema: inputSchema as Tool["inputSchema"],
    annotations: { readOnlyHint: READING_VERBS.has(verb) },
  };
}

function fieldOf(name: string, noun: string): Schema {
  const description = `The ${noun}'s ${name.replaceAll("_", " ")}`;
  if (name.endsWith("date")) return { ...text(description), format: "date" };
  if (/amount|days|minutes|hours|seats|capacity|percent/.test(name)) return { type: "number", description };
  if (/severity|priority|urgency/.test(name)) return choice(description, "low", "medium", "high", "critical");
  return /[^s]s$/.test(name) ? { type: "array", items: { type: "string" }, description } : text(description);
}

function namesOf(fields: Subject["fields"]): string {
  return new Intl.ListFormat("en-GB").format(Object.keys(fields)).replaceAll("_", " ");
}
