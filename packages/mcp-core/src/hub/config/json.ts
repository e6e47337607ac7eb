import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import { ConfigError } from "./config-error.ts";

/** Reads JSON that may have comments and trailing commas. A fault is told by its place, never quoted. */
export function parseJson(text: string, source: string): unknown {
  const faults: ParseError[] = [];
  const value: unknown = parse(text, faults, { allowTrailingComma: true });
  const [fault] = faults;
  if (!fault) return value;
  const lines = text.slice(0, fault.offset).split(/\r\n?|\n/);
  const place = `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
  const cause = printParseErrorCode(fault.error)
    .replace(/\B[A-Z]/g, " $&")
    .toLowerCase();
  throw new ConfigError(`${source}: not valid JSON at ${place}: ${cause}.`);
}
