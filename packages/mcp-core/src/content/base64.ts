// Both count first and then use `*`: V8 keeps a stack entry for each character that `{16,}` matches.
const DATA_URL_PAYLOAD = /(?<=;base64,)[A-Za-z0-9+/]{16}[A-Za-z0-9+/]*={0,2}/g;
/** Longer than the tokens in signed links. The look-behind keeps the search linear. */
const LONG_RUN = /(?<![A-Za-z0-9+/])[A-Za-z0-9+/]{1000}[A-Za-z0-9+/]*={0,2}/g;

const markOf = (run: string): string => `[${run.length} characters of base64 left out]`;
const isMixed = (run: string): boolean => /[a-z]/.test(run) && /[A-Z]/.test(run) && /\d/.test(run);

/** Encoded bytes tell a model nothing and would use up the whole budget. */
export function withoutBase64(text: string): string {
  return text
    .replace(DATA_URL_PAYLOAD, markOf)
    .replace(LONG_RUN, (run) => (isMixed(run) ? markOf(run) : run));
}
