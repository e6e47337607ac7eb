import { unescape as unescapeUrlPart } from "node:querystring";
import type { ServerConfig } from "../types.ts";

type Setting = [name: string, value: string];

const SECRET_NAME =
  /(?:key|token|secret|pass(?:word|wd|phrase)?|[_-]pwd|credentials?|authorization|cookie|signature|(?:^|[_-])(?:auth|pat|sig|jwt))(?:[_-]?\d{1,3})?$/i;
const PUBLIC_NAME = /(?:id|address|sha|commit)$/i;
const PATH = /^(?:~|\.{1,2}|[a-z]:)?[\\/]/i;
const AFTER_AUTH_SCHEME = /\b(?:Bearer|Basic|Token) ([\w.~+/=-]{8,})/gi;
const NAMED_ARGUMENT = /^([\w-]+)(?:=|: ?)(?!\/\/)(.+)$/s;
/** Hiding one of these would garble tool names and addresses, and so give the password away. */
const STOCK_PASSWORDS = new Set(["postgres", "password", "secret", "default", "example", "mongodb"]);

export interface FoundSecrets {
  /** Named as a secret or shaped like one. */
  likely: string[];
  /** Every other value that could be one: all but paths and plain arguments. */
  possible: string[];
}

export function findSecrets(config: ServerConfig): FoundSecrets {
  const isLocal = "command" in config;
  const values = Object.entries((isLocal ? config.env : config.headers) ?? {});
  const others: Setting[] = isLocal
    ? settingsInArguments(config.args ?? [])
    : [
        ["url", config.url],
        ["secret", config.oauth?.clientSecret ?? ""],
      ];
  const likely = [...(config.secrets ?? []), ...[...values, ...others].flatMap(secretsIn)];
  const query = isLocal ? [] : [...(URL.parse(config.url)?.searchParams ?? [])];
  return {
    likely: likely.filter((secret) => !STOCK_PASSWORDS.has(secret)),
    possible: [...values, ...query].map(([, value]) => value).filter((value) => !isPath(value)),
  };
}

/** Reads `--token x`, `--token=x`, `TOKEN=x` and `Authorization: x`. */
function settingsInArguments(args: string[]): Setting[] {
  return args.map((argument, index) => {
    const [, name, value] = NAMED_ARGUMENT.exec(argument) ?? [];
    if (name && value) return [name, value];
    const flag = args[index - 1];
    return [flag?.startsWith("-") && !argument.startsWith("-") ? flag : "", argument];
  });
}

function secretsIn([name, value]: Setting): string[] {
  if (isPath(value)) return [];
  const url = value.includes("://") ? URL.parse(value) : null;
  const isSecret = SECRET_NAME.test(name) || (!url && !PUBLIC_NAME.test(name) && looksRandom(value));
  return [
    ...(isSecret ? [value] : []),
    ...(url ? secretsInUrl(url) : []),
    ...Array.from(value.matchAll(AFTER_AUTH_SCHEME), ([, token = ""]) => token),
  ];
}

function secretsInUrl(url: URL): string[] {
  const credential = url.password || (url.protocol.startsWith("http") ? url.username : "");
  return [
    credential,
    unescapeUrlPart(credential),
    ...url.pathname.split("/").filter(looksRandom),
    ...[...url.searchParams].flatMap(secretsIn),
  ];
}

/** A base64 key may begin with a slash too, but it has no dot, space or dash, and it is mixed in case. */
function isPath(value: string): boolean {
  const isBase64 = /^[A-Za-z\d+/]{32,}={0,2}$/.test(value) && /[A-Z]/.test(value) && looksRandom(value);
  return PATH.test(value) && !isBase64;
}

function looksRandom(value: string): boolean {
  const runs = /\s/.test(value) ? [] : value.split(/[^A-Za-z\d]/);
  return runs.some((run) => run.length >= 20 && /\d/.test(run) && /[A-Za-z]/.test(run));
}
