import type { RequestId } from "@modelcontextprotocol/server";
import { SMALL_MESSAGE_BYTES } from "../memory-budget.ts";
import { Outline } from "./outline.ts";

const NEWLINE = 0x0a;

export interface Line {
  size: number;
  /** With its newline. Absent if the line is over the limit. */
  bytes?: Buffer;
  /** Known only for a large request. */
  requestId?: RequestId;
}

/** Splits a stream into lines, and never holds more than `maxBytes` of one. */
export async function* readLines(input: AsyncIterable<Buffer>, maxBytes: number): AsyncGenerator<Line, void> {
  let parts: Buffer[] = [];
  let size = 0;
  let outline = new Outline();

  for await (let chunk of input) {
    while (chunk.length > 0) {
      const part = chunk.subarray(0, chunk.indexOf(NEWLINE) + 1 || chunk.length);
      chunk = chunk.subarray(part.length);
      size += part.length;
      outline.add(part);
      if (size <= maxBytes) parts.push(part);
      else parts = [];
      if (part.at(-1) !== NEWLINE) continue;

      const bytes = size <= maxBytes ? Buffer.concat(parts) : undefined;
      const requestId = bytes && size <= SMALL_MESSAGE_BYTES ? undefined : outline.requestId();
      const line = { size, bytes, requestId };
      [parts, size, outline] = [[], 0, new Outline()];
      yield line;
    }
  }
}
