import type { CallToolResult } from "@modelcontextprotocol/server";
import { largestThatFits, toolResult } from "./size.ts";
import { paragraphs } from "./text.ts";

interface Listing<Item> {
  tool: string;
  /** The field of `structuredContent` that holds the items. */
  field: string;
  /** The items from `offset` on, as far as one result should go. */
  items: Item[];
  offset: number;
  /** Whether others follow `items`. */
  hasMore: boolean;
  line(item: Item): string;
  heading: string;
  otherFields?: Record<string, unknown>;
}

/** As many items as fit in a result, with the offset of the rest. */
export function listResult<Item>(listing: Listing<Item>): CallToolResult {
  const { tool, field, items, offset, hasMore, line, heading, otherFields } = listing;
  return largestThatFits(items.length, (count) => {
    const shown = items.slice(0, count);
    // Stepping over an item that is too large by itself keeps the items after it within reach.
    const isSkipped = count === 0 && items.length > 0;
    const next = hasMore || count < items.length ? offset + Math.max(count, 1) : undefined;
    const text = paragraphs(
      heading,
      isSkipped ? `[The item at offset ${offset} is too large to show.]` : shown.map(line).join("\n"),
      next !== undefined && `[For more, call ${tool} with offset ${next}.]`,
    );
    return toolResult(text, { ...otherFields, [field]: shown, next_offset: next });
  });
}

/** Reads no further than it must: a lazy list asks Dust for each page. */
export async function take<Item>(items: AsyncIterable<Item>, count: number): Promise<Item[]> {
  const taken: Item[] = [];
  for await (const item of items) if (taken.push(item) >= count) break;
  return taken;
}
