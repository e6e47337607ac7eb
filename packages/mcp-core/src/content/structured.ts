import { isDeepStrictEqual } from "node:util";
import type { ContentBlock } from "@modelcontextprotocol/client";
import { isContainer, isRecord, parseIfJson } from "../json.ts";

/** A shorter string could stand in the text by chance, unless a longer one of the same object does too. */
const SHORTEST_MATCH = 8;
/** Each look-up reads the whole text, so their number is bounded. */
const MOST_LOOK_UPS = 100;

/** What `structuredContent` says beyond the content blocks, as JSON. Servers often send the same twice. */
export function unsaidPart(structured: unknown, blocks: readonly ContentBlock[]): string | undefined {
  if (structured === undefined) return undefined;
  const texts = blocks.flatMap((block) => (block.type === "text" ? [block.text] : []));
  if (texts.some((text) => isDeepStrictEqual(parseIfJson(text), structured))) return undefined;
  if (!isRecord(structured) || blocks.length === 0) {
    return JSON.stringify(structured);
  }

  const said = texts.join("\n");
  let lookUps = 0;
  const isSaid = (value: unknown, shortest: number): boolean => {
    if (++lookUps > MOST_LOOK_UPS) return false;
    if (typeof value === "string")
      return value === said || (value.length >= shortest && said.includes(value));
    if (!isContainer(value)) return false;
    if (blocks.some((block) => isDeepStrictEqual(block, value))) return true;
    const parts = Object.values(value);
    const hasLongString = parts.some((part) => typeof part === "string" && part.length >= SHORTEST_MATCH);
    return parts.length > 0 && parts.every((part) => isSaid(part, hasLongString ? 1 : SHORTEST_MATCH));
  };
  const unsaid = Object.entries(structured).filter(([, value]) => !isSaid(value, SHORTEST_MATCH));
  return unsaid.length > 0 ? JSON.stringify(Object.fromEntries(unsaid)) : undefined;
}
