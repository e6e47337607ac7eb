import { existsSync } from "node:fs";

/** `PGPASSWORD`, `apiKey`, `--token`, `X-Api-Key`, `SECRET_2`. */
const SECRET_NAME =
  /(?:(?:api|access|secret|private|auth|licen[cs]e|encryption|signing|master)[_-]?key|token|secret|(?<!by|com)pass(?:word|wd|phrase)?|pwd|credentials?|authorization|cookie|mnemonic|(?:seed|recovery)[_-]?phrase|(?:slack|discord|teams)[\w-]{0,40}webhook(?:[_-]?url)?|(?:^|[_-])(?:pw|pat|jwt))(?:[_-]?\d{1,3})?$/i;
/** Names that ordinary settings have too: `STRIPE_KEY` and `SORT_KEY`, `API_KEY_PROD` and `TOKEN_LIMIT`. */
const SHARED_NAME =
  /(?:key(?:pair|store)?|token|secret|password)s?(?![a-z])|(?:^|[_-])(?:auth|sig|signature|salt|seed|session[_-]?id)(?:$|[_-]\d)/i;
/** `AWS_ACCESS_KEY_ID` and `TOKEN_URL` only point to a secret. */
const PUBLIC_NAME =
  /public|publishable|(?<!session[_-]?)(?:id|name|ur[il]|endpoint|file|path|dir|address|mint|header)$/i;
/** Too short or too regular for a generated key. */
const ORDINARY_VALUE = /^(?:.{0,9}|\D{0,19}|\d*)$|\s/;
/** Everybody knows these, and hiding them would garble every text about the product that they name. */
const STOCK_PASSWORDS = new Set(["postgres", "password", "secret", "default", "example", "mongodb"]);
const PEM_PRIVATE_KEY = /^\s*-----BEGIN [A-Z ]*PRIVATE KEY/;

/** Whether a setting holds a secret, going by its name. A private key in PEM form names itself. */
export function isSecret(name: string, value: string): boolean {
  if (PEM_PRIVATE_KEY.test(value)) return true;
  const words = name.replace(/(?<=[a-z])(?=[A-Z])/g, "_");
  const isNamed =
    SECRET_NAME.test(name) ||
    (SHARED_NAME.test(words) && !PUBLIC_NAME.test(name) && !ORDINARY_VALUE.test(value));
  // `PWD` and `GOOGLE_APPLICATION_CREDENTIALS` hold paths.
  return (
    isNamed &&
    !STOCK_PASSWORDS.has(value) &&
    !/^(?:~|\.{1,2})\//.test(value) &&
    !(isPath(value) && existsSync(value))
  );
}

export function isPath(value: string): boolean {
  return /^(?:~|\.{1,2}|[a-z]:)?[\\/]/i.test(value);
}
