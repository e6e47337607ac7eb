// Shortens text for a model.

const cutMark = (count: number): string => ` [… ${count} characters cut …] `;

/**
 * Fits `text` into `budget` characters by dropping its middle, and marks the place. Ids, totals and
 * source lists tend to close a text, so `tailShare` of what is kept comes from its end.
 */
export function cutMiddle(text: string, budget: number, tailShare = 1 / 3): string {
  if (text.length <= budget) return text;
  const kept = Math.max(0, budget - cutMark(text.length).length);
  const tail = Math.floor(kept * tailShare);
  const cut = text.slice(0, kept - tail) + cutMark(text.length - kept) + text.slice(text.length - tail);
  return cut.slice(0, budget).toWellFormed();
}

// Both count first and then use `*`: V8 keeps a stack entry for each character that `{16,}` matches.
const DATA_URL_PAYLOAD = /(?<=;base64,)[A-Za-z0-9+/]{16}[A-Za-z0-9+/]*={0,2}/g;
/** Longer than the tokens in signed links. The look-behind keeps the search linear. */
const LONG_RUN = /(?<![A-Za-z0-9+/])[A-Za-z0-9+/]{1000}[A-Za-z0-9+/]*={0,2}/g;

const base64Mark = (run: string): string => `[${run.length} characters of base64 left out]`;
const isMixed = (run: string): boolean => /[a-z]/.test(run) && /[A-Z]/.test(run) && /\d/.test(run);

/** Encoded bytes tell a model nothing and would use up the whole budget. */
export function withoutBase64(text: string): string {
  return text
    .replace(DATA_URL_PAYLOAD, base64Mark)
    .replace(LONG_RUN, (run) => (isMixed(run) ? base64Mark(run) : run));
}
