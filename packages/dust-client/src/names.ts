import { didYouMean, foldName } from "@dustbridge/mcp-core/suggest";
import { DustError } from "./errors.ts";

interface Named {
  id: string;
  name: string;
}

const NAMES_IN_A_HINT = 10;

/** What `typed` means: an id, else an exact name, else a name as people type it. */
export function matchName<T extends Named>(typed: string, items: T[]): T[] {
  const exact = typed.trim().replace(/^@/, "");
  const folded = foldName(typed);
  const tests = [
    (item: T) => item.id === exact,
    (item: T) => item.name === exact,
    (item: T) => foldName(item.name) === folded,
  ];
  return items.filter(tests.find((test) => items.some(test)) ?? (() => false));
}

export function unknownName(noun: string, typed: string, items: Named[]): DustError {
  const names = [...new Set(items.map((item) => item.name))];
  const more = names.length > NAMES_IN_A_HINT ? ` and ${names.length - NAMES_IN_A_HINT} more` : "";
  const hint =
    didYouMean(typed.trim().replace(/^@/, ""), names) ||
    ` This key can see: ${names.slice(0, NAMES_IN_A_HINT).join(", ") || "none"}${more}.`;
  return new DustError("not_found", `No ${noun} is called ${JSON.stringify(typed)}.${hint}`);
}

export function ambiguousName(noun: string, typed: string, matches: Named[]): DustError {
  const choices = matches.map(({ name, id }) => `${name} (${id})`).join(", ");
  const message = `More than one ${noun} is called ${JSON.stringify(typed)}: ${choices}. Use the id.`;
  return new DustError("ambiguous_name", message);
}
