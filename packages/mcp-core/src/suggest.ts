import { distance } from "fastest-levenshtein";

/** No name is typed at greater length, and comparing takes time for each character. */
const LONGEST_TYPED = 200;

/** Makes `@systems thinking` and `SystemsThinking` equal. */
export function foldName(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^\s*@|[\s_-]/g, "");
}

/** The names that `typed` may be a slip for, nearest first. Case is ignored. */
export function nearMisses(typed: string, names: Iterable<string>, limit = 3): string[] {
  const wanted = typed.slice(0, LONGEST_TYPED).toLowerCase();
  const allowedEdits = Math.max(2, Math.floor(wanted.length / 3));
  return [...new Set(names)]
    .map((name) => {
      const candidate = name.toLowerCase();
      const isPart = wanted.length >= 3 && candidate.includes(wanted);
      return { name, edits: Math.min(distance(wanted, candidate), isPart ? allowedEdits : Infinity) };
    })
    .filter(({ edits }) => edits <= allowedEdits)
    .sort((a, b) => a.edits - b.edits)
    .slice(0, limit)
    .map(({ name }) => name);
}

/** A sentence to add to an error, with its leading space, or nothing when no name is near. */
export function didYouMean(
  typed: string,
  names: Iterable<string>,
  show: (name: string) => string = String,
): string {
  const near = nearMisses(typed, names).map(show);
  return near.length > 0 ? ` Did you mean ${near.join(" or ")}?` : "";
}

/** For `didYouMean`. */
export function inQuotes(name: string): string {
  return `"${name}"`;
}
