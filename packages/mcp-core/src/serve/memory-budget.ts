import { createRequire } from "node:module";
import type { ServeOptions } from "./running-server.ts";

/** Messages up to this size are not counted, so ordinary calls never wait behind attachments. */
export const SMALL_MESSAGE_BYTES = 64 * 1024;

/** Parsing and uploading copy a message several times, inside the heap and outside it. */
const SHARE_OF_HEAP = 1 / 5;
const MOST_HELD_BYTES = 256 * 1024 * 1024;

export const NO_ROOM =
  "The server is busy with other large messages and did not start this request. Retry it shortly.";

export function tooLarge(maxMessageBytes: number): string {
  return `The message is too large: the limit is ${maxMessageBytes} bytes. Send fewer or smaller files in one call.`;
}

function roomInHeap(): number {
  // Loaded late, since most stdio servers never see a large message.
  const v8: typeof import("node:v8") = createRequire(import.meta.url)("node:v8");
  return Math.min(v8.getHeapStatistics().heap_size_limit * SHARE_OF_HEAP, MOST_HELD_BYTES);
}

/** Bounds the large messages that are in memory at once. A message stays there until its call ends. */
export class MemoryBudget {
  readonly #waiting = new Set<() => void>();
  #capacity: number | undefined;
  #held = 0;

  constructor({ maxHeldBytes }: ServeOptions) {
    this.#capacity = maxHeldBytes;
  }

  /** One message always fits, or a small heap would refuse it for good. */
  tryReserve(bytes: number): boolean {
    this.#capacity ??= roomInHeap();
    if (this.#held > 0 && this.#held + bytes > this.#capacity) return false;
    this.#held += bytes;
    return true;
  }

  /** Resolves to false if no room came free in time. */
  reserve(bytes: number, waitMs: number): Promise<boolean> {
    return new Promise((resolve) => {
      const end = (isReserved: boolean): void => {
        clearTimeout(timer);
        this.#waiting.delete(attempt);
        resolve(isReserved);
      };
      const attempt = (): void => {
        if (this.tryReserve(bytes)) end(true);
      };
      const timer = setTimeout(end, waitMs, false);
      this.#waiting.add(attempt);
      attempt();
    });
  }

  release(bytes: number): void {
    this.#held -= bytes;
    for (const attempt of this.#waiting) attempt();
  }
}
