import { escapeUnits } from "@dustbridge/mcp-core/text";
import type { DustRequest } from "./request.ts";

/** `JSON.stringify` escapes only the first 32 control characters. */
const HIDDEN_CHARACTERS = /[\p{Cc}\p{Cf}\u2028\u2029]/gu;

/** The request as one line for a POSIX shell, in which only `$DUST_API_KEY` expands. */
export function toCurl(url: URL, request: DustRequest): string {
  const words = ["curl --globoff --location --request", request.method ?? "GET", quote(url.href)];
  words.push('--header "Authorization: Bearer $DUST_API_KEY"');
  for (const [name, value] of Object.entries(request.headers ?? {})) {
    words.push("--header", quote(`${name}: ${value}`));
  }
  if (request.json !== undefined) {
    words.push("--header 'Content-Type: application/json' --data-raw", quote(JSON.stringify(request.json)));
  }
  // The file's own name stays out: curl would read it as a path and as options.
  if (request.file) words.push("--form", quote(`file=@FILE;type=${request.file.type}`));
  return words.join(" ");
}

function quote(text: string): string {
  return `'${text.replace(HIDDEN_CHARACTERS, escapeUnits).replaceAll("'", String.raw`'\''`)}'`;
}
