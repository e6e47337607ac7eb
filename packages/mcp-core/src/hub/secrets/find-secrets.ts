import { unescape as unescapeUrlPart } from "node:querystring";
import type { ServerConfig } from "../types.ts";
import { type Setting, settingsInArguments, settingsInText } from "./settings-in-text.ts";
import { isPath, isPlain, kindOfName, looksRandom } from "./shapes.ts";

const AFTER_AUTH_SCHEME = /\b(?:Bearer|Basic|Token) ([\w.~+/=-]{8,})/gi;
/** `URL` cannot read every address that has one, such as a database's with several hosts. */
const URL_CREDENTIAL = /:\/\/[^\s:/@]*:([^\s/]+)@|https?:\/\/([^\s:/@]+):?@/g;
/** Hiding one of these would garble tool names and addresses, and so give the password away. */
const STOCK_PASSWORDS = new Set(["postgres", "password", "secret", "default", "example", "mongodb"]);

export interface FoundSecrets {
  /** Named as a secret, shaped like one, or kept in a variable. */
  likely: string[];
  /** Every other value that could be one: all but paths and plain arguments. */
  possible: string[];
}

export function findSecrets(config: ServerConfig): FoundSecrets {
  const { values, words } = settingsOf(config);
  const variables = Object.entries(config.variables ?? {});
  const whole = [...values, ...words, ...variables];
  const texts = new Set([...commandLineOf(config), ...whole.map(([, value]) => value)]);
  const all = [...whole, ...[...texts].flatMap(settingsInText)];
  const likely = [...all.flatMap(secretsIn), ...variables.flatMap(secretsInVariable)];
  const possible = [...values, ...all.filter(mayBeSecret)].map(([, value]) => value);
  return {
    likely: likely.filter((secret) => !STOCK_PASSWORDS.has(secret)),
    possible: possible.filter((value) => !isPath(value)),
  };
}

/** `values` are where secrets belong. `words` mostly say what to run or reach. */
function settingsOf(config: ServerConfig): { values: Setting[]; words: Setting[] } {
  if ("command" in config) {
    const commandLine = commandLineOf(config);
    const inShell = commandLine.filter((text) => /\s/.test(text)).map((text) => text.split(/[\s"']+/));
    return {
      values: Object.entries(config.env ?? {}),
      words: [commandLine, ...inShell].flatMap(settingsInArguments),
    };
  }
  const { url, headers = {}, oauth } = config;
  return {
    values: [...Object.entries(headers), ...(URL.parse(url)?.searchParams ?? [])],
    words: [
      ["", url],
      ["secret", oauth?.clientSecret ?? ""],
    ],
  };
}

function commandLineOf(config: ServerConfig): string[] {
  return "command" in config ? [config.command, ...(config.args ?? [])] : [];
}

function secretsIn([name, value]: Setting): string[] {
  if (isPath(value)) return [];
  const url = urlIn(value);
  const isSecret = {
    secret: true,
    doubtful: !isPlain(value),
    other: !url && !value.includes('"') && looksRandom(value),
    public: false,
  }[kindOfName(name)];
  const credentials = Array.from(
    value.matchAll(URL_CREDENTIAL),
    ([, password, user = ""]) => password ?? user,
  );
  return [
    ...(isSecret ? [value] : []),
    ...credentials.flatMap((credential) => [credential, unescapeUrlPart(credential)]),
    ...(url
      ? [...url.pathname.split("/").filter(looksRandom), ...[...url.searchParams].flatMap(secretsIn)]
      : []),
    ...Array.from(value.matchAll(AFTER_AUTH_SCHEME), ([, token = ""]) => token),
  ];
}

/**
 * Variables are where people keep secrets, whatever they call them. But Eliza's server counts the whole
 * environment among a character's secrets, so what is plainly harmless has to stay readable.
 */
function secretsInVariable([name, value]: Setting): string[] {
  if (isPath(value) || kindOfName(name) === "public") return [];
  const url = urlIn(value);
  const parts = url ? [...url.pathname.split("/"), ...url.searchParams.values()] : [value];
  return parts.filter((part) => !isPlain(part));
}

function mayBeSecret([name, value]: Setting): boolean {
  if (kindOfName(name) === "doubtful") return true;
  return name !== "" && !/\s/.test(value) && !isPlain(value) && !urlIn(value);
}

function urlIn(value: string): URL | null {
  return /^\S+$/.test(value) && value.includes("://") ? URL.parse(value) : null;
}
