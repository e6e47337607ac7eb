import picomatch from "picomatch";

/** Tests names against globs, ignoring case. A name is not a path: `*` matches slashes and dots too. */
export function matchNames(patterns: readonly string[]): (name: string) => boolean {
  const literals = new Set(patterns);
  const matches = picomatch(patterns.map(withoutSlashes), { dot: true, nocase: true, nonegate: true });
  return (name) => literals.has(name) || matches(withoutSlashes(name));
}

function withoutSlashes(text: string): string {
  // The prefix keeps `.` and `..`, which no path glob matches, from being special.
  return `:${text.replace(/[\\/\n\r\u2028\u2029]/g, "\u2215")}`;
}
