import type { WeightedText } from "@dustbridge/mcp-core/hub";

/** An earlier message of the room. */
export interface Line {
  byAgent: boolean;
  text: string;
}

const EARLIER_WEIGHTS = [0.4, 0.2, 0.1];

/** Ranks on the request and, ever less, on what people said before, so "and for Berlin?" keeps its topic. */
export function queryOf(request: string, earlier: readonly Line[]): WeightedText[] {
  const said = earlier.filter((line) => !line.byAgent).reverse();
  const before = EARLIER_WEIGHTS.map((weight, at) => ({ text: said[at]?.text ?? "", weight }));
  return [{ text: request, weight: 1 }, ...before];
}
