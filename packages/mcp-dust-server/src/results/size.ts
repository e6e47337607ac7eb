import { clip } from "@dustbridge/mcp-core/text";
import type { CallToolResult } from "@modelcontextprotocol/server";

// Sizes are in bytes of UTF-8: they follow hosts' caps in every script, which characters do not.

/** The bytes of its JSON. */
export function sizeOf(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value));
}

/** A host shows one form of a result, so each of the two may fill a page. */
export function fits({ content, structuredContent = {} }: CallToolResult, pageSize: number): boolean {
  const text = content.map((block) => (block.type === "text" ? block.text : "")).join("");
  if (Buffer.byteLength(text) > pageSize || sizeOf(structuredContent) > pageSize) return false;
  return text.split("\n").length <= mostLines(pageSize);
}

/** opencode cuts a result at 2,000 lines, however short they are. Pages too large for it may have more. */
function mostLines(pageSize: number): number {
  return Math.max(2_000, pageSize / 25);
}

/** The largest count up to `most` that passes, or 0. */
export function largestCount(most: number, passes: (count: number) => boolean): number {
  if (passes(most)) return most;
  let [passing, failing] = [0, most];
  while (failing - passing > 1) {
    const middle = (passing + failing) >>> 1;
    if (passes(middle)) passing = middle;
    else failing = middle;
  }
  return passing;
}

/** The leading items whose JSON keeps within `bytes`. */
export function takeWithin<Item>(items: readonly Item[], bytes: number): Item[] {
  let used = 0;
  const firstOver = items.findIndex((item) => {
    used += sizeOf(item);
    return used > bytes;
  });
  return items.slice(0, firstOver < 0 ? undefined : firstOver);
}

/** The text, cut with `…` if its JSON is over `bytes`. */
export function clipWithin(text: string, bytes: number): string {
  const most = Math.min(text.length, Math.floor(bytes));
  return clip(
    text,
    largestCount(most, (length) => sizeOf(clip(text, length)) <= bytes),
  );
}
