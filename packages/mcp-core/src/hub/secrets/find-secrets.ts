import { unescape as unescapeUrlPart } from "node:querystring";
import type { ServerConfig } from "../types.ts";
import { isPath, isSecret } from "./secret-names.ts";
import { type Setting, settingsInArguments, settingsInText } from "./settings-in-text.ts";

const AFTER_AUTH_SCHEME = /\b(Bearer|Basic|Token) ([\w.~+/=-]{8,})/gi;
/** `URL` cannot read every address that has one, such as a database's with several hosts. */
const URL_CREDENTIAL = /:\/\/[^\s:/@]*:([^\s/]+)@|https?:\/\/([^\s:/@]+):?@/g;
/** A line of a key in PEM form, which a server may show without the others. */
const KEY_LINE = /^[A-Za-z\d+/]{40,}={0,2}$/gm;
/** `${TOKEN}` or, in a shell command, `$TOKEN`: the name of a secret and not the secret. */
const REFERENCE = /\$\{[\w:.-]+\}|^\$[A-Z_]+$/;
/** Shorter steps of a URL's path are words such as `stream`. */
const SHORTEST_PATH_STEP = 12;

/** What results lose: passwords in URLs, and values under a secret's name, even inside another value. */
export function secretsIn(settings: readonly Setting[]): string[] {
  return withInnerSettings(settings)
    .flatMap(([name, value]) => (isSecret(name, value) ? [value, ...partsOf(name, value)] : []))
    .filter((secret) => !REFERENCE.test(secret));
}

/** The values under the names that an entry lists in `secrets`. */
export function listedSecrets(
  config: ServerConfig,
  names: readonly string[] = config.secrets ?? [],
): string[] {
  const fold = (name: string): string => name.replace(/^-+/, "").toLowerCase();
  const listed = new Set(names.map(fold));
  return withInnerSettings(settingsOf(config))
    .flatMap(([name, value]) => (name && listed.has(fold(name)) ? [value, ...partsOf(name, value)] : []))
    .filter((secret) => !REFERENCE.test(secret));
}

/** What logs and errors lose: every value but paths, flags, and words such as `serve` that say what to run. */
export function configuredValues(config: ServerConfig): string[] {
  const steps = (value: string): string[] =>
    (URL.parse(value)?.pathname.split("/") ?? []).filter((step) => step.length >= SHORTEST_PATH_STEP);
  return withInnerSettings(settingsOf(config))
    .filter(([name, value]) => !isPath(value) && (name !== "" || !/^(?:-[\w-]*|[a-z]+)$/.test(value)))
    .flatMap(([name, value]) => (name === "url" ? steps(value) : [value]));
}

/** Every value in an entry, with the name that it stands under. */
export function settingsOf(config: ServerConfig): Setting[] {
  const variables = Object.entries(config.variables ?? {});
  if ("command" in config) {
    const { command, args = [], env = {} } = config;
    const words = [command, ...args]
      .filter((text) => /\s/.test(text))
      .map((text) => text.split(/[\s"']+/).slice(text === command ? 1 : 0));
    return [
      ...variables,
      ...Object.entries(env),
      ...[command, ...args].flatMap(settingsInText),
      ...[args, ...words].flatMap(settingsInArguments),
    ];
  }
  const { url, headers = {}, oauth } = config;
  return [
    ...variables,
    ...Object.entries(headers),
    ["url", url],
    ["clientSecret", oauth?.clientSecret ?? ""],
  ];
}

function withInnerSettings(settings: readonly Setting[]): Setting[] {
  return settings.flatMap(([name, value]): Setting[] => [
    [name, value],
    ...settingsInText(value),
    ...(value.includes("://") ? (URL.parse(value)?.searchParams ?? []) : []),
    ...[...value.matchAll(URL_CREDENTIAL)].flatMap(([, password, user = ""]): Setting[] => [
      // A user without a password is a token if it is long enough to be one.
      [password ? "password" : "key", password ?? user],
      [password ? "password" : "key", unescapeUrlPart(password ?? user)],
    ]),
  ]);
}

/** The pieces of a secret that are of use by themselves. */
function partsOf(name: string, secret: string): string[] {
  const credentials = [...secret.matchAll(AFTER_AUTH_SCHEME)].flatMap(([, scheme = "", token = ""]) =>
    /basic/i.test(scheme)
      ? [
          token,
          Buffer.from(token, "base64")
            .toString()
            .replace(/^[^:]*:(?=.)|:$/, ""),
        ]
      : [token],
  );
  const cookies = /cookie/i.test(name) ? (secret.match(/(?<==)[^;]{12,}/g) ?? []) : [];
  return [secret.trim(), ...credentials, ...cookies, ...(secret.match(KEY_LINE) ?? [])];
}
