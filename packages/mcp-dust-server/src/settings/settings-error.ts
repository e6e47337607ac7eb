import { DustbridgeError } from "@dustbridge/mcp-core/errors";

/** Holds every problem at once, one to a line, so that nobody fixes them one restart at a time. */
export class SettingsError extends DustbridgeError<"bad_settings"> {
  override name = "SettingsError";

  constructor(problems: readonly string[], options?: ErrorOptions) {
    super("bad_settings", problems.join("\n"), options);
  }
}
