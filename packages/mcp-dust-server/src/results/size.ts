import { wholeCharacterBefore } from "@dustbridge/mcp-core/text";
import type { CallToolResult } from "@modelcontextprotocol/server";
import { CallError } from "../errors.ts";

/** Hosts cut a result at about 25,000 tokens. Counted on its JSON: text and `structuredContent` together. */
const MAX_RESULT_CHARS = 60_000;
/** Room for what the SDK adds, such as the server's name. */
const ENVELOPE_CHARS = 500;
/** Under half the limit, since a page is both in the text and in `structuredContent`. */
const LONGEST_PAGE = 28_000;

export function toolResult(text: string, structuredContent: Record<string, unknown>): CallToolResult {
  return { content: [{ type: "text", text }], structuredContent };
}

export function sizeOf(value: unknown): number {
  return JSON.stringify(value).length;
}

export function fits(result: unknown): boolean {
  return sizeOf(result) <= MAX_RESULT_CHARS - ENVELOPE_CHARS;
}

/** Renders the largest count, up to `most`, whose result keeps within the limit. */
export function largestThatFits<Result>(most: number, render: (count: number) => Result): Result {
  const whole = render(most);
  if (fits(whole)) return whole;
  let [fitting, tooMany] = [0, most];
  while (tooMany - fitting > 1) {
    const middle = (fitting + tooMany) >>> 1;
    if (fits(render(middle))) fitting = middle;
    else tooMany = middle;
  }
  return render(fitting);
}

export interface Page {
  text: string;
  /** Where the next page starts, if there is one. */
  nextOffset?: number;
  /** Says which part this is, if it is not the whole. */
  position?: string;
}

/** Renders as much of `text` from `offset` as fits. The same text and offset always give the same page. */
export function fitPage<Result>(text: string, offset: number, render: (page: Page) => Result): Result {
  if (offset > text.length) {
    throw new CallError("bad_argument", `offset ${offset} is past the end, which is at ${text.length}.`);
  }
  return largestThatFits(Math.min(text.length - offset, LONGEST_PAGE), (length) => {
    const end = wholeCharacterBefore(text, offset + length);
    const isWhole = offset === 0 && end === text.length;
    return render({
      text: text.slice(offset, end),
      nextOffset: end < text.length ? end : undefined,
      position: isWhole ? undefined : `Characters ${offset} to ${end} of ${text.length}.`,
    });
  });
}

/** The line that tells a model how to go on, or nothing when the page is the whole text. */
export function pageNote({ position, nextOffset }: Page, tool: string): string | undefined {
  if (nextOffset === undefined) return position && `[${position}]`;
  return `[${position} For the rest, call ${tool} with offset ${nextOffset}.]`;
}

/** The leading items whose JSON keeps within `budget` characters. */
export function takeWithin<Item>(items: readonly Item[], budget: number): Item[] {
  let used = 0;
  const firstOver = items.findIndex((item) => {
    used += sizeOf(item);
    return used > budget;
  });
  return items.slice(0, firstOver < 0 ? undefined : firstOver);
}
