import type { Variables } from "@dustbridge/mcp-core/hub";

/** Looks in the character first and then in the environment. Eliza hands back "true" and "1" in many types. */
export function variablesFrom(getSetting: (name: string) => unknown): Variables {
  return (name) =>
    [getSetting(name), process.env[name]]
      .find((value) => ["string", "number", "boolean"].includes(typeof value))
      ?.toString();
}
