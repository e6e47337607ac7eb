/** Ids, totals and source lists tend to close a text, so a third of what is kept comes from its end. */
const TAIL_SHARE = 1 / 3;

const markOf = (count: number): string => ` [… ${count} characters cut …] `;

/** Fits `text` into `budget` characters by dropping its middle, and marks the place. */
export function cutMiddle(text: string, budget: number): string {
  if (text.length <= budget) return text;
  const kept = Math.max(0, budget - markOf(text.length).length);
  const tail = Math.floor(kept * TAIL_SHARE);
  const cut = text.slice(0, kept - tail) + markOf(text.length - kept) + text.slice(text.length - tail);
  return cut.slice(0, budget).toWellFormed();
}
