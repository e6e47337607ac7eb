import { unescape as unescapeUrlPart } from "node:querystring";
import type { ServerConfig } from "../types.ts";
import { isPath, isPlain, kindOfName, looksRandom } from "./shapes.ts";

type Setting = [name: string, value: string];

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
    possible: [...values, ...query, ...others.filter(([name]) => kindOfName(name) === "doubtful")]
      .map(([, value]) => value)
      .filter((value) => !isPath(value)),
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
  const kind = kindOfName(name);
  const isSecret =
    kind === "secret" ||
    (kind === "doubtful" && !isPlain(value)) ||
    (kind === "other" && !url && looksRandom(value));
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
