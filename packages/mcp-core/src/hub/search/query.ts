import { createTermReader } from "./terms.ts";

export interface WeightedText {
  text: string;
  /** Relative to the other texts: 1 for the message, say, and less for each earlier one. */
  weight: number;
}

/** What is wanted: some words, or several texts that together describe one need, the main one first. */
export type Query = string | readonly WeightedText[];

/** A request that comes with a pasted document stands before or after it, so the two ends are read. */
const END_LENGTH = 1000;

/** People write a value where a tool writes its kind: "ideas.md" shares no word with "the file's path". */
const KINDS_OF_VALUE: readonly [value: RegExp, kind: string][] = [
  [/\b(?:https?:\/\/|www\.)\S+/gi, "url web page"],
  [/\b[\w.+-]+@[\w-]+\.[\w.-]+/g, "email"],
  [/\b[\w-]+\.(?:com|org|net|io)\b\S*/gi, "url domain"],
  [/[\w-]{2}\.[a-z][a-z\d]{1,4}\b|(?<!\S)[.~]?\/[\w.-]+|\b[A-Z]:\\/g, "file path"],
];
/** A kind is a guess, so it counts for less than a word that was written. */
const KIND_WEIGHT = 0.6;

/** The parts of a query that are read. */
export function textsOf(query: Query): WeightedText[] {
  const texts = typeof query === "string" ? [{ text: query, weight: 1 }] : query;
  return texts.map(({ text, weight }) => ({ text: endsOf(text), weight }));
}

/** Each term counts once, with the weight of the heaviest text that has it. */
export function weightsOf(query: Query): Map<string, number> {
  const termsOf = createTermReader();
  const weights = new Map<string, number>();
  const texts = textsOf(query);
  const kinds = texts.map(({ text, weight }) => ({
    text: kindsOfValueIn(text).join(" "),
    weight: weight * KIND_WEIGHT,
  }));
  for (const { text, weight } of [...texts, ...kinds]) {
    for (const term of termsOf(text)) weights.set(term, Math.max(weight, weights.get(term) ?? 0));
  }
  return weights;
}

function kindsOfValueIn(text: string): string[] {
  let rest = text;
  return KINDS_OF_VALUE.flatMap(([value, kind]) => {
    const before = rest;
    rest = rest.replace(value, " ");
    return rest === before ? [] : kind;
  });
}

function endsOf(text: string): string {
  return text.length > 2 * END_LENGTH ? `${text.slice(0, END_LENGTH)} ${text.slice(-END_LENGTH)}` : text;
}
