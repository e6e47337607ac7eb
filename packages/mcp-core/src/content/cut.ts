const markOf = (count: number): string => ` [… ${count} characters cut …] `;

/**
 * Fits `text` into `budget` characters by dropping its middle, and marks the place. Ids, totals and
 * source lists tend to close a text, so `tailShare` of what is kept comes from its end.
 */
export function cutMiddle(text: string, budget: number, tailShare = 1 / 3): string {
  if (text.length <= budget) return text;
  const kept = Math.max(0, budget - markOf(text.length).length);
  const tail = Math.floor(kept * tailShare);
  const cut = text.slice(0, kept - tail) + markOf(text.length - kept) + text.slice(text.length - tail);
  return cut.slice(0, budget).toWellFormed();
}
