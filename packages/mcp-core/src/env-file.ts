import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { parse } from "dotenv";

/** Reads a `.env` file in UTF-8 or UTF-16, with any kind of line end. */
export function parseEnvFile(bytes: Uint8Array): Record<string, string> {
  return parse(legacyHookDecode(bytes));
}
