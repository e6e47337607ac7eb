// How other hosts write a server's entry. A key that is not translated stays, to be reported as unknown.
import { dirname } from "node:path";
import { isRecord, withoutUndefined } from "../../json.ts";
import { resolvePath } from "./files.ts";
import { matchNames } from "./name-patterns.ts";
import { escapeVariables, type Variables } from "./variables.ts";

type Keys = Record<string, unknown>;

interface Source {
  key: string;
  file: string;
  /** The whole file. */
  content: Keys;
  variables: Variables;
}

export type Translate = (entry: Keys, source: Source) => Keys;

const OUR_NAMES = new Map(
  Object.entries({
    serverUrl: "url",
    httpUrl: "url",
    environment: "env",
    http_headers: "headers",
    includeTools: "include",
    enabled_tools: "include",
    excludeTools: "exclude",
    disabledTools: "exclude",
    disabled_tools: "exclude",
  }),
);
const OUR_OAUTH_NAMES = new Map(
  Object.entries({
    client_id: "clientId",
    client_secret: "clientSecret",
    callback_port: "redirectPort",
    callbackPort: "redirectPort",
  }),
);

/** Keys that mean the same wherever they are found. Claude, Cursor, VS Code and Windsurf need no more. */
export function fromAnyHost({ enabled, oauth, ...entry }: Keys): Keys {
  return withoutUndefined({
    ...renamed(entry, OUR_NAMES),
    ...(typeof enabled === "boolean" ? !enabled && { disabled: true } : { enabled }),
    oauth: isRecord(oauth) ? oauthFrom(oauth) : oauth || undefined,
  });
}

function oauthFrom({ enabled, scopes, redirectUri, ...oauth }: Keys): Keys | undefined {
  if (enabled === false) return undefined;
  const redirectPort = URL.parse(String(redirectUri))?.port || undefined;
  return withoutUndefined({
    scope: Array.isArray(scopes) ? scopes.join(" ") : scopes,
    redirectPort,
    ...renamed(oauth, OUR_OAUTH_NAMES),
  });
}

export const fromGemini: Translate = ({ httpUrl, ...entry }, { key, content }) => {
  const { allowed, excluded } = Object(content.mcp);
  const isOff =
    (Array.isArray(allowed) && !allowed.includes(key)) || (Array.isArray(excluded) && excluded.includes(key));
  const written = {
    ...withTimeoutInEitherUnit(entry),
    ...(httpUrl ? { url: httpUrl } : {}),
    ...(isOff && { disabled: true }),
  };
  // Inside a longer text, `$NAME` may be a shell's or part of a password, so it stays if it is not set.
  const withBraces = (text: string): string =>
    text
      .replace(/^(Bearer )?\$([A-Za-z_]\w*)$/, "$1$${$2}")
      .replace(/(?<!\$)\$([A-Za-z_]\w*)/g, "$${$1:-$&}");
  return fromAnyHost(mapTexts(written, withBraces));
};

export const fromZed: Translate = ({ source: _source, settings: _settings, remote: _remote, ...entry }) => {
  // Older releases nest the program, its arguments and its variables under `command`.
  const { path: command = entry.command, ...nested } = isRecord(entry.command) ? entry.command : ({} as Keys);
  return fromAnyHost(withTimeoutInEitherUnit({ ...entry, ...nested, command }));
};

export const fromOpencode: Translate = ({ command, timeout, ...entry }, { key, file, content }) => {
  const [program, ...args] = [command].flat();
  const exclude = Object.entries(Object(content.tools)).flatMap(([pattern, isOn]) => {
    // It names a server's tools `<key>_<tool>`.
    if (isOn !== false) return [];
    if (pattern.startsWith(`${key}_`)) return pattern.slice(key.length + 1);
    return matchNames([pattern])(`${key}_`) ? "*" : [];
  });
  const written = {
    command: program,
    ...(args.length > 0 && mapTexts({ args }, escapeVariables)),
    ...(exclude.length > 0 && { exclude }),
    timeoutInMillis: timeout,
    ...entry,
  };
  const withDollars = (text: string): string =>
    text
      .replace(/(?<!\$)\{env:[^{}]+\}/g, "$$$&")
      .replace(
        /(?<!\$)\{file:([^{}]+)\}/g,
        (_, path: string) => `\${file:${resolvePath(path, dirname(file))}}`,
      );
  return fromAnyHost(mapTexts(written, withDollars));
};

/** They tune Codex itself, and limit nothing. */
const CODEX_ONLY =
  /^(?:required|startup_readiness|supports_parallel_tool_calls|tool_input_schema_max_bytes|oauth_resource)$/;

export const fromCodex: Translate = (written, { variables }) => {
  const {
    env_vars,
    env_http_headers,
    bearer_token_env_var: token,
    scopes,
    tools,
    default_tools_approval_mode,
    ...rest
  } = written;
  const { startup_timeout_sec, startup_timeout_ms, tool_timeout_sec, ...others } = rest;
  const entry = Object.fromEntries(Object.entries(others).filter(([key]) => !CODEX_ONLY.test(key)));
  const ifSet = (pairs: [string, unknown][]): Keys =>
    Object.fromEntries(
      pairs.filter(([, name]) => variables(String(name))).map(([key, name]) => [key, `\${${name}}`]),
    );
  const passedOn = [env_vars ?? []].flat().map((name) => String(isRecord(name) ? name.name : name));
  const startup = Number(startup_timeout_sec ?? Number(startup_timeout_ms ?? 0) / 1000);
  const modes = [
    default_tools_approval_mode,
    ...Object.values(Object(tools)).map((tool) => Object(tool).approval_mode),
  ];
  return fromAnyHost({
    // One timeout covers both connecting and calls here.
    timeout: tool_timeout_sec || startup ? Math.max(Number(tool_timeout_sec ?? 60), startup) : undefined,
    approval: modes.includes("prompt") ? "always" : undefined,
    ...entry,
    ...mapTexts({ args: entry.args }, escapeVariables),
    env: merged(ifSet(passedOn.map((name) => [name, name])), entry.env),
    http_headers: merged(
      entry.http_headers,
      ifSet(Object.entries(Object(env_http_headers))),
      token && { Authorization: `Bearer \${${token}}` },
    ),
    oauth: merged(scopes && { scopes }, entry.oauth),
  });
};

/** Gemini CLI, and Zed until 2026, count in milliseconds. Nobody means under a second by them. */
function withTimeoutInEitherUnit({ timeout, ...entry }: Keys): Keys {
  return { [Number(timeout) >= 1000 ? "timeoutInMillis" : "timeout"]: timeout, ...entry };
}

/** A key keeps its name if ours is taken, so that neither is lost in silence. */
function renamed(entry: Keys, names: Map<string, string>): Keys {
  const result = new Map(Object.entries(withoutUndefined(entry)));
  for (const [theirs, ours] of names) {
    if (!result.has(theirs) || result.has(ours)) continue;
    result.set(ours, result.get(theirs)).delete(theirs);
  }
  return Object.fromEntries(result);
}

function mapTexts(entry: Keys, change: (text: string) => string): Keys {
  return JSON.parse(JSON.stringify(entry), (_key, value: unknown) =>
    typeof value === "string" ? change(value) : value,
  );
}

function merged(...maps: unknown[]): Keys | undefined {
  const entries = maps.filter(isRecord).flatMap(Object.entries);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
