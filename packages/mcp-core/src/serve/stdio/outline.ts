import type { RequestId } from "@modelcontextprotocol/server";
import * as z from "zod";

const [QUOTE, BACKSLASH, OPEN_OBJECT, CLOSE_OBJECT, OPEN_LIST, CLOSE_LIST] = Buffer.from('"\\{}[]');
const LONGEST_OUTLINE = 4_096;

const request = z.object({ id: z.union([z.string(), z.number()]), method: z.string() });

/**
 * The top level of a JSON message, with all that is nested in it left out: `{"params":{},"id":7}`. It finds
 * the id of a request that is too large to parse. Clients write the id last, so the start would not do.
 */
export class Outline {
  readonly #kept: number[] = [];
  #depth = 0;
  #isInString = false;
  #isEscaped = false;

  add(bytes: Uint8Array): void {
    for (let at = 0; at < bytes.length; at++) {
      const byte = bytes[at] as number;
      const wasNested = this.#depth > 1;
      this.#step(byte);
      if ((!wasNested || this.#depth <= 1) && this.#kept.length < LONGEST_OUTLINE) this.#kept.push(byte);
    }
  }

  /** Nothing if the message is no request, and so expects no reply. */
  requestId(): RequestId | undefined {
    try {
      return request.parse(JSON.parse(Buffer.from(this.#kept).toString())).id;
    } catch {
      return undefined;
    }
  }

  #step(byte: number): void {
    if (this.#isEscaped) this.#isEscaped = false;
    else if (byte === QUOTE) this.#isInString = !this.#isInString;
    else if (this.#isInString) this.#isEscaped = byte === BACKSLASH;
    else if (byte === OPEN_OBJECT || byte === OPEN_LIST) this.#depth++;
    else if (byte === CLOSE_OBJECT || byte === CLOSE_LIST) this.#depth--;
  }
}
