import { stemmer } from "stemmer";
import { STOP_WORDS } from "./stop-words.ts";

/** Scripts that put no space after a word, or that join particles to it. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Hangul}\p{sc=Thai}`;
const RUN = new RegExp(String.raw`([${UNSPACED}]+)|(?:(?![${UNSPACED}])[\p{L}\p{M}\p{N}])+`, "gu");
/** Splits `getURLPath` in three, and leaves a plural such as `URLs` whole. */
const HUMP = /(?<=[\p{Ll}\p{N}])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/u;
const ACCENTS = /[\u0300-\u036f]/g;
/** Anything longer is an id or encoded data. */
const LONGEST_WORD = 80;

/** Turns text into the terms that are matched. It remembers each word, so keep one only for one job. */
export function createTermReader(): (text: string) => string[] {
  const known = new Map<string, string[]>();
  const termsOfWord = (word: string): string[] => {
    const terms = known.get(word) ?? stemsOf(word);
    known.set(word, terms);
    return terms;
  };
  return (text) => {
    const plain = text.normalize("NFKD").replace(ACCENTS, "").normalize("NFC");
    const terms: string[] = [];
    for (const [run, unspaced] of plain.matchAll(RUN)) {
      for (const term of unspaced ? pairsOf(run) : termsOfWord(run)) terms.push(term);
    }
    return terms;
  };
}

/** `GitHub` gives `git`, `hub` and `github`, since people type it either way. */
function stemsOf(word: string): string[] {
  if (word.length > LONGEST_WORD) return [];
  const parts = word.split(HUMP);
  return (parts.length > 1 ? [...parts, word] : parts)
    .map((part) => part.toLowerCase())
    .filter((part) => !STOP_WORDS.has(part))
    .map(stemmer);
}

/** Neighbouring pairs of characters stand in for words, with no need of a dictionary. */
function pairsOf(run: string): string[] {
  const characters = [...run];
  return characters.length === 1 ? characters : characters.slice(1).map((next, at) => characters[at] + next);
}
