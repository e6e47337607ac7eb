import { defaultsOf, type ElicitResult, validateArguments } from "@dustbridge/mcp-core/hub";
import type { Question } from "../room.ts";
import { type Field, type FieldValue, fieldsOf, tickBoxesOf } from "./form.ts";
import { agrees, readVerdict } from "./verdict.ts";

export type Reading = { result: ElicitResult } | { problem: string };

type Values = Record<string, FieldValue>;

export const ACCEPTED: Reading = { result: { action: "accept" } };
export const DECLINED: Reading = { result: { action: "decline" } };

/**
 * Reads a message as the answer to a server's form; `undefined` when it is about something else.
 * Unless `anyTextCounts`, free text must name its field, so that passing talk fills in nothing.
 */
export function readFormReply(
  text: string,
  question: Question,
  { anyTextCounts }: { anyTextCounts: boolean },
): Reading | undefined {
  const { form, isConsent } = question;
  const fields = fieldsOf(form);
  const verdict = yesOrNo(text);
  const isOneOfSeveralAnswers = fields.length > 1 && fields.some((field) => optionFor(text, field));
  if (verdict === "no" && isConsent && !isOneOfSeveralAnswers) return DECLINED;
  if (!("requestedSchema" in form)) return verdict && ACCEPTED;

  const given =
    namedValues(text, fields) ??
    tickedValues(text, fields) ??
    loneValue(text, fields, anyTextCounts || verdict !== undefined);
  if (!given && verdict === "no") return DECLINED;
  if (!given && !verdict) return undefined;
  const content: Values = { ...defaultsOf(form), ...given };
  const problems = validateArguments(form.requestedSchema, content);
  return problems.length > 0 ? { problem: problems.join(" ") } : { result: { action: "accept", content } };
}

/** Lines such as `city: Berlin`. A line that names no field goes on with the one before. */
function namedValues(text: string, fields: readonly Field[]): Values | undefined {
  const entries: { field: Field; lines: string[] }[] = [];
  for (const line of text.split(/\r?\n/)) {
    const [label = "", ...rest] = line.split(":");
    const field = fields.find(({ name, title }) => rest.length > 0 && isOneOf(label, [name, title]));
    if (field) entries.push({ field, lines: [rest.join(":")] });
    else entries.at(-1)?.lines.push(line);
  }
  const values = entries.map(({ field, lines }) => {
    const written = lines.join("\n").trim();
    return [field.name, valueFor(written, field) ?? written];
  });
  return values.length > 0 ? Object.fromEntries(values) : undefined;
}

function tickedValues(text: string, fields: readonly Field[]): Values | undefined {
  const options = tickBoxesOf(fields).map(({ name, title = name }) => ({ value: name, label: title }));
  const ticked = optionsFor(text, { options });
  return ticked && Object.fromEntries(options.map(({ value }) => [value, ticked.includes(value)]));
}

/** Gives the whole message to the first field that can take it, trying free text last. */
function loneValue(text: string, fields: readonly Field[], anyTextCounts: boolean): Values | undefined {
  const isFreeText = (field: Field): boolean => field.type === "string" && field.options.length === 0;
  const free = fields.filter(isFreeText).sort((a, b) => Number(b.required) - Number(a.required));
  const boxes = tickBoxesOf(fields);
  const typed = fields.filter((field) => !isFreeText(field) && !boxes.includes(field));
  for (const field of [...typed, ...(anyTextCounts ? free : [])]) {
    const value = valueFor(text, field);
    if (value !== undefined) return { [field.name]: value };
  }
  return undefined;
}

function valueFor(text: string, field: Field): FieldValue | undefined {
  if (text === "") return undefined;
  if (field.type === "array") return optionsFor(text, field);
  if (field.options.length > 0) return optionFor(text, field);
  if (field.type === "boolean") return switchFor(text);
  if (field.type === "string") return text;
  return Number.isFinite(Number(text)) ? Number(text) : undefined;
}

function switchFor(text: string): boolean | undefined {
  const verdict = yesOrNo(text);
  if (verdict === "no" || isOneOf(text, ["false"])) return false;
  return verdict === "yes" || isOneOf(text, ["true"]) ? true : undefined;
}

function optionsFor(text: string, field: Pick<Field, "options">): string[] | undefined {
  const picks = (optionFor(text, field) ? [text] : text.split(",")).map((pick) => optionFor(pick, field));
  return picks.every((pick) => pick !== undefined) ? picks : undefined;
}

/** By its wording, by its number in the list, or by meaning the same yes or no. */
function optionFor(text: string, { options }: Pick<Field, "options">): string | undefined {
  const bare = text.trim().replace(/[.!)]$/, "");
  const verdict = yesOrNo(text);
  const option =
    options.find(({ value, label }) => isOneOf(text, [value, label]) || isOneOf(bare, [value, label])) ??
    (/^\d+$/.test(bare) ? options[Number(bare) - 1] : undefined) ??
    options.find(({ value, label }) => verdict && [value, label].map(yesOrNo).some((v) => v === verdict));
  return option?.value;
}

function yesOrNo(text: string): "yes" | "no" | undefined {
  const verdict = readVerdict(text);
  return verdict === "no" ? "no" : agrees(verdict) ? "yes" : undefined;
}

function isOneOf(text: string, spellings: readonly (string | undefined)[]): boolean {
  return spellings.some((spelling) => spelling?.toLowerCase() === text.trim().toLowerCase());
}
