import type { Entry, Length } from "./entries.ts";

export type Kind = "tool" | "resource" | "prompt";

/** Text for a model, with the id of each entry that it shows. */
export interface Listing {
  text: string;
  shown: string[];
}

/** What a listing may show. An entry stands where it is first given. */
export interface Candidates {
  /** Shown in full, whatever the budget. */
  named?: readonly Entry[];
  /** Shown, whatever the budget. */
  pinned?: readonly Entry[];
  /** Best first, and shown as far as they fit. */
  ranked: readonly Entry[];
}

export const HEADINGS: Record<Kind, string> = {
  tool: "Tools, as server/tool(arguments):",
  resource: 'Resources, as server "URI":',
  prompt: "Prompts, as server/prompt(arguments):",
};

/** Any of the likely matches may be the right one, so they are described before a further one is shown. */
const LIKELY = 6;
/** The best are explained too, within this part of the budget. */
const BEST = 3;
const EXPLAINING_SHARE = 0.15;

/**
 * The line of each entry that is shown within `budget`, never cut. What is left once all are shown goes to
 * longer lines, up to `spendOn`.
 */
export function linesWithin(
  { named = [], pinned = [], ranked }: Candidates,
  budget: number,
  spendOn: "outline" | "short" | "full" = "full",
): Map<string, string> {
  const lines = new Map<string, string>();
  let used = 0;
  const show = (entries: readonly Entry[], length: Length, limit: number): void => {
    for (const entry of entries) {
      const line = entry.line(length);
      const cost = line.length - (lines.get(entry.id)?.length ?? -1);
      if (cost <= 0 || used + cost > limit) continue;
      used += cost;
      lines.set(entry.id, line);
    }
  };
  const isShown = ({ id }: Entry): boolean => lines.has(id);
  const upgrade = (count: number, length: Length, share: number): void =>
    show(ranked.slice(0, count).filter(isShown), length, Math.min(budget, used + budget * share));

  show(named, "full", Infinity);
  show(pinned, "short", Infinity);
  const rest = ranked.filter((entry) => !isShown(entry));
  show(sizeOf(rest, budget - used) < Infinity ? rest : ranked.slice(0, LIKELY), "outline", budget);
  upgrade(LIKELY, "short", 1);
  upgrade(BEST, spendOn === "short" ? "short" : "full", EXPLAINING_SHARE);
  show(rest, "outline", budget);
  if (spendOn === "outline") return lines;
  upgrade(Infinity, "short", 1);
  show([...pinned, ...ranked].filter(isShown), spendOn, budget);
  return lines;
}

/** The outlines of as many of `entries` as fit in `budget`. */
export function outlinesWithin(entries: readonly Entry[], budget: number): Map<string, string> {
  const fitting = entries.filter((_, at) => sizeOf(entries.slice(0, at + 1), budget) < Infinity);
  return new Map(fitting.map((entry) => [entry.id, entry.line("outline")]));
}

/** Empty when there are no lines. */
export function listingOf(kind: Kind, lines: ReadonlyMap<string, string>): Listing {
  const text = lines.size > 0 ? [HEADINGS[kind], ...lines.values()].join("\n") : "";
  return { text, shown: [...lines.keys()] };
}

/** The least that it takes to show all of `entries`, or Infinity if that is more than `limit`. */
export function sizeOf(entries: readonly Entry[], limit: number): number {
  let size = 0;
  for (const entry of entries) {
    size += entry.line("outline").length + 1;
    if (size > limit) return Infinity;
  }
  return size;
}

/** `lead` and the first `items` within `budget`, with a count of the rest. Empty when none fits. */
export function enumerate(lead: string, items: readonly string[], budget: number): string {
  const all = lead + items.join(", ");
  if (all.length <= budget) return items.length > 0 ? all : "";
  let left = budget - `${lead}${items.length} more`.length;
  const first = items.filter((item) => {
    left -= item.length + 2;
    return left >= 0;
  });
  return first.length > 0 ? `${lead}${first.join(", ")}, ${items.length - first.length} more` : "";
}

/** Keeps each entry where it first stands. */
export function distinct(entries: readonly Entry[]): Entry[] {
  return [...new Map(entries.map((entry) => [entry.id, entry])).values()];
}
