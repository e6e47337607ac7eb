import { wholeCharacterBefore } from "@dustbridge/mcp-core/text";
import type { CallToolResult } from "@modelcontextprotocol/server";
import { CallError } from "../errors.ts";
import type { Head } from "./result.ts";
import { fits, largestCount } from "./size.ts";

export interface Page {
  text: string;
  /** Where the next page starts, if there is one. */
  nextOffset?: number;
  /** The length of the whole text. Like offsets, it counts characters. */
  total: number;
}

/** A page ends with a line, unless that would fill less of it than this. */
const LEAST_SHARE_OF_LINES = 0.8;

/** Renders as much of `text` from `offset` as fits. The same text and offset always give the same page. */
export function fitPage(
  text: string,
  offset: number,
  pageSize: number,
  render: (page: Page) => CallToolResult,
): CallToolResult {
  if (offset > text.length) {
    throw new CallError("bad_argument", `offset ${offset} is past the end, which is at ${text.length}.`);
  }
  const page = largestPage(text, offset, pageSize, render);
  // When long ids fill a tiny page by themselves, paging must still move on.
  return render(page.nextOffset === offset ? pageAt(text, offset, pageSize >>> 3) : page);
}

/** The longest page from `offset` whose result fits, which may be an empty one. */
export function largestPage(
  text: string,
  offset: number,
  pageSize: number,
  render: (page: Page) => CallToolResult,
): Page {
  const most = Math.min(text.length - offset, pageSize);
  const length = largestCount(most, (count) => fits(render(pageAt(text, offset, count)), pageSize));
  const page = pageAt(text, offset, length);
  if (page.nextOffset === undefined) return page;
  // Half of a table's row would read as another figure.
  const wholeLines = page.text.lastIndexOf("\n") + 1;
  if (wholeLines > length * LEAST_SHARE_OF_LINES) return pageAt(text, offset, wholeLines);
  // Half of a mark such as [12] would cite nothing on either page.
  const halfMark = page.text.search(/(?<=.)\[\d{0,6}$/s);
  return halfMark < 0 ? page : pageAt(text, offset, halfMark);
}

export function pageAt(text: string, offset: number, length: number): Page {
  const end = Math.max(offset, wholeCharacterBefore(text, offset + length));
  return {
    text: text.slice(offset, end),
    nextOffset: end < text.length ? end : undefined,
    total: text.length,
  };
}

/** Tells a model how to go on, if there is more. */
export function continuation({ nextOffset, total }: Page, tool: string, args = "offset"): Head {
  if (nextOffset === undefined) return {};
  return {
    next_step: `This part ends at character ${nextOffset} of ${total}. For the rest, call ${tool} with ${args} ${nextOffset}.`,
    next_offset: nextOffset,
  };
}
