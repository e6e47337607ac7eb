import { stripControls } from "@dustbridge/mcp-core/terminal";

// All output passes through here, since much of it is a server's own text.

export function print(text: string): void {
  console.log(stripControls(text));
}

export function printError(text: string): void {
  console.error(stripControls(text));
}
