import type { z } from "zod";
import { DustbridgeError } from "../../errors.ts";

/** Names the setting at fault and never quotes its value, which could be a secret. */
export class ConfigError extends DustbridgeError<"invalid_config"> {
  override name = "ConfigError";

  constructor(message: string) {
    super("invalid_config", message);
  }
}

/** `path` says where `value` stands, such as `settings.mcp.servers.github`. */
export function parseConfig<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  path: string,
): z.output<Schema> {
  const { success, data, error } = schema.safeParse(value);
  if (success) return data;
  const faults = error.issues.map(
    (issue) =>
      `${[path, ...issue.path].map(String).join(".")}: ${issue.message.replace(/^Invalid \w+: /, "")}`,
  );
  throw new ConfigError(faults.join("\n"));
}
