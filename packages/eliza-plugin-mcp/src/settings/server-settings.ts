import { messageOf } from "@dustbridge/mcp-core/errors";
import { parseConfig, readServerEntry, type ServerConfig, type Variables } from "@dustbridge/mcp-core/hub";
import { z } from "zod";
import { CLOSED_POLICY, POLICY_KEYS, type Policy, readPolicy, within } from "./policy.ts";

/** One server, as its owner set it up. It has a `config` unless it is disabled or has an `error`. */
export interface ServerSettings {
  key: string;
  title?: string;
  config?: ServerConfig;
  error?: string;
  policy: Policy;
  /** JSON text with no secret in it. */
  summary: string;
  warnings: readonly string[];
}

/** An entry of `servers`, not yet checked. */
export interface WrittenServer {
  key: string;
  path: string;
  entry: unknown;
  /** The base of relative paths, if not the working directory. */
  folder?: string;
  /** The `include` and `exclude` of the file's entry that this one adds to. They hold beside its own. */
  outerLimits?: { path: string; entry: unknown };
  /** A mistake outside the entry that keeps the server from starting. */
  fault?: string;
}

/** Templates leave `null` or `""` where a key is not used. */
export const filledKeys = z
  .record(z.string(), z.unknown(), "expected an object")
  .transform((object) =>
    Object.fromEntries(Object.entries(object).filter(([, value]) => value !== null && value !== "")),
  );

/** Never throws: a bad entry comes back with its `error`. */
export function readServer(
  { key, path, entry, outerLimits, fault, folder = process.cwd() }: WrittenServer,
  variables: Variables,
): ServerSettings {
  try {
    const written = parseConfig(filledKeys, entry, path);
    // Nothing else is checked, so that a server can be switched off while its secrets are missing.
    if (written.disabled === true) {
      return { ...idleServer(key), title: typeof written.name === "string" ? written.name : undefined };
    }
    if (fault) return idleServer(key, fault);
    const { fingerprint, ...server } = readServerEntry(written, {
      path,
      variables,
      folder,
      otherKeys: POLICY_KEYS,
    });
    const policy = readPolicy(written, path, fingerprint);
    if (!outerLimits) return { key, ...server, policy };
    const outer = readPolicy(parseConfig(filledKeys, outerLimits.entry, outerLimits.path), outerLimits.path);
    return { key, ...server, policy: within(outer, policy) };
  } catch (error) {
    return idleServer(key, messageOf(error));
  }
}

function idleServer(key: string, error?: string): ServerSettings {
  return { key, error, policy: CLOSED_POLICY, summary: "{}", warnings: [] };
}
