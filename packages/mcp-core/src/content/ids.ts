import { cutMiddle } from "./cut.ts";

/** `conversation_id: c1`, `"taskId":"t1"` or `nextCursor=abc`. */
const ID = /\b(\w{0,40}(?:_id|Id|ID|[cC]ursor)|id)"?[:=] ?"?([^\s"'`,;&(){}[\]]+)/g;
const LONGEST_ID = 120;
const MOST_NAMES = 20;
const MOST_OF_BUDGET = 0.4;
const LONGEST_NOTE = 400;

/** As `cutMiddle`, but the ids that a follow-up may need are noted at the end if the cut took them. */
export function cutKeepingIds(text: string, budget: number, tailShare?: number): string {
  if (text.length <= budget) return text;
  const ids = idsIn(text);
  const lostFrom = (cut: string): string[] =>
    ids.filter(({ found }) => !cut.includes(found)).map(({ line }) => line);
  const plain = cutMiddle(text, budget, tailShare);
  if (lostFrom(plain).length === 0) return plain;

  const reserved = Math.min(Math.floor(budget * MOST_OF_BUDGET), LONGEST_NOTE);
  const cut = cutMiddle(text, budget - reserved, tailShare);
  return lostFrom(cut).reduce(
    (kept, line) => (kept.length + line.length <= budget ? kept + line : kept),
    cut,
  );
}

/**
 * The last id of each name. The rarest names come first, since they stand for the whole result and not
 * for one of its rows, and among those the latest.
 */
function idsIn(text: string): { found: string; line: string }[] {
  const byName = new Map<string, { found: string; line: string; count: number; index: number }>();
  for (const { 0: found, 1: name = "", 2: value = "", index } of text.matchAll(ID)) {
    if (value.length > LONGEST_ID) continue;
    const count = (byName.get(name)?.count ?? 0) + 1;
    byName.set(name, { found, line: `\n${name}: ${value.replace(/\.$/, "")}`, count, index });
  }
  return [...byName.values()].sort((a, b) => a.count - b.count || b.index - a.index).slice(0, MOST_NAMES);
}
