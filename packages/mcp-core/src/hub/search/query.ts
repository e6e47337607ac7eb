import { createTermReader } from "./terms.ts";

export interface WeightedText {
  text: string;
  /** Relative to the other texts: 1 for the message, say, and less for each earlier one. */
  weight: number;
}

/** What is wanted: some words, or several texts that together describe one need. */
export type Query = string | readonly WeightedText[];

/** A request that comes with a pasted document stands before or after it, so the two ends are read. */
const END_LENGTH = 1000;

/** Each term counts once, with the weight of the heaviest text that has it. */
export function weightsOf(query: Query): Map<string, number> {
  const termsOf = createTermReader();
  const weights = new Map<string, number>();
  for (const { text, weight } of typeof query === "string" ? [{ text: query, weight: 1 }] : query) {
    for (const term of termsOf(endsOf(text))) weights.set(term, Math.max(weight, weights.get(term) ?? 0));
  }
  return weights;
}

function endsOf(text: string): string {
  return text.length > 2 * END_LENGTH ? `${text.slice(0, END_LENGTH)} ${text.slice(-END_LENGTH)}` : text;
}
