// What a name or a value says about itself.

const SECRET_NAME =
  /(?:(?:api|access|secret|private|auth|licen[cs]e|encryption|signing|master)[_-]?key|token|secret|(?<!by|com)pass(?:word|wd|phrase)?|pwd|credentials?|authorization|cookie|session[_-]?id|(?:^|[_-])(?:pw|pat|jwt))(?:[_-]?\d{1,3})?$/i;
/** As often `SORT_KEY=created_at` or `AUTH=basic` as a secret. */
const DOUBTFUL_NAME = /(?:key|signature|(?:^|[_-])(?:auth|sig))(?:[_-]?\d{1,3})?$/i;
const PUBLIC_NAME = /(?:id|address|sha|commit)$/i;
const PATH = /^(?:~|\.{1,2}|[a-z]:)?[\\/]/i;
const LONGEST_WORD = 24;
/** `PLATFORM`, `createdAt`, `Équipe`, each perhaps numbered as in `v2` or `neo4j`; or `2027`, `4o`. */
const WORD =
  /^(?:(?:\p{Lu}+|\p{Lu}?[\p{Ll}\p{Lo}\p{M}]+(?:\p{Lu}\p{Ll}{2,})*(?:Id|At|By|On)?)(?:\d{1,2}[a-z]?)?|\d{0,8}[a-z]?)$/u;

export function kindOfName(name: string): "secret" | "doubtful" | "public" | "other" {
  if (SECRET_NAME.test(name)) return "secret";
  if (DOUBTFUL_NAME.test(name)) return "doubtful";
  return PUBLIC_NAME.test(name) ? "public" : "other";
}

/** Words and small numbers, however they are joined: `eu-west-1`, `team@example.com`. */
export function isPlain(value: string): boolean {
  return value.split(/[\s_.,:/@-]/).every((word) => word.length <= LONGEST_WORD && WORD.test(word));
}

/** A base64 key may begin with a slash too, but it has no dot, space or dash, and it is mixed in case. */
export function isPath(value: string): boolean {
  const isBase64 = /^[A-Za-z\d+/]{32,}={0,2}$/.test(value) && /[A-Z]/.test(value) && looksRandom(value);
  return PATH.test(value) && !isBase64;
}

export function looksRandom(value: string): boolean {
  const runs = /\s/.test(value) ? [] : value.split(/[^A-Za-z\d]/);
  return runs.some((run) => run.length >= 20 && /\d/.test(run) && /[A-Za-z]/.test(run));
}
