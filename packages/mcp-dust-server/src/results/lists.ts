import type { CallToolResult } from "@modelcontextprotocol/server";
import { toolResult } from "./result.ts";
import { fits, largestCount } from "./size.ts";
import { paragraphs, sentences } from "./text.ts";

export interface Listing<Item> {
  tool: string;
  /** The field of `structuredContent` that holds the items. */
  field: string;
  /** The items from `offset` on, as far as one result should go. */
  items: Item[];
  offset: number;
  /** Whether others follow `items`. */
  hasMore: boolean;
  line(item: Item, index: number): string;
  /** Says in words what `otherFields` hold. */
  heading?: string;
  otherFields?: Record<string, unknown>;
  notice?: string;
  /** Another way on than the next page. */
  advice?: string;
  /** How to read an item that is too large for a page. */
  ifTooLarge?: string;
}

/** As many items as fit in a result, with the offset of the rest. */
export function listResult<Item>(listing: Listing<Item>, pageSize: number): CallToolResult {
  const count = largestCount(listing.items.length, (some) => fits(renderList(listing, some), pageSize));
  return renderList(listing, count);
}

export function renderList<Item>(listing: Listing<Item>, count: number): CallToolResult {
  const { tool, field, items, offset, hasMore, line, heading, otherFields } = listing;
  const shown = items.slice(0, count);
  // Stepping over an item that is too large by itself keeps the items after it within reach.
  const isSkipped = count === 0 && items.length > 0;
  const passed = isSkipped ? 1 : count;
  const next = hasMore || passed < items.length ? offset + passed : undefined;
  const head = {
    notice: sentences(isSkipped && `The item at offset ${offset} is too large to show.`, listing.notice),
    next_step: sentences(
      isSkipped && listing.ifTooLarge,
      next !== undefined && sentences(`For more, call ${tool} with offset ${next}.`, listing.advice),
    ),
    next_offset: next,
  };
  return toolResult(
    paragraphs(heading, shown.map(line).join("\n")),
    { ...otherFields, [field]: shown },
    head,
  );
}

/** Reads no further than it must: a lazy list asks Dust for each page. */
export async function take<Item>(items: AsyncIterable<Item>, count: number): Promise<Item[]> {
  const taken: Item[] = [];
  for await (const item of items) if (taken.push(item) >= count) break;
  return taken;
}
