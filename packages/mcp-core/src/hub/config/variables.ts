import { ConfigError } from "./config-error.ts";

/** Gives a variable's value, or nothing if it is not set. */
export type Variables = (name: string) => string | undefined;

/** Other shell forms, such as `${FILE%.*}`, do not match and stay as they are. */
const REFERENCE =
  /\$(\$?)\{(?:(env|input|config|command):)?(file:[^{}]+|[A-Za-z_][\w.-]*|\/)(?::-((?:[^{}]|\{[^{}]*\})*))?\}/g;

/** Fills in `${NAME}`, `${env:NAME}` and `${NAME:-default}`. `$${NAME}` stands for the text `${NAME}`. */
export function expandVariables(text: string, variables: Variables, path: string): string {
  return text.replace(
    REFERENCE,
    (reference, escaped: string, kind: string | undefined, name: string, fallback?: string) => {
      if (escaped) return reference.slice(1);
      if (kind && kind !== "env") {
        throw new ConfigError(
          `${path}: only VS Code can fill in \${${kind}:${name}}. Put the value in an environment variable and write \${NAME} here.`,
        );
      }
      const value = variables(name);
      if (fallback !== undefined) return value || expandVariables(fallback, variables, path);
      if (value !== undefined) return value;
      throw new ConfigError(
        `${path}: the variable ${name} is not set. Set it, or write \${${name}:-default}.`,
      );
    },
  );
}

/** For text from a host that has no variables, where `${NAME}` is meant for a shell. */
export function escapeVariables(text: string): string {
  return text.replace(REFERENCE, (reference, escaped: string) => (escaped ? reference : `$${reference}`));
}

/** Fills in the variables of the text at `key` in an entry. */
export type Expand = (text: string, key: string) => string;

/** A name whose value is `null` is left out. */
export function expandValues(
  map: Record<string, string | null> | undefined,
  key: string,
  expand: Expand,
): Record<string, string> {
  return Object.fromEntries(
    Object.entries(map ?? {}).flatMap(([name, value]) =>
      value === null ? [] : [[name, expand(value, `${key}.${name}`)]],
    ),
  );
}
