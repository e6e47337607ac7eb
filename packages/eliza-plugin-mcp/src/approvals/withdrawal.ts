import { randomInt } from "node:crypto";
import type { RoomRecord } from "../storage/records.ts";
import { WAIT_MS } from "./notices.ts";

/**
 * A requester may take back a request that only an operator can approve. A "yes" to it may already be on its
 * way, so for as long as one could come, agreeing to the room's next request takes a number shown with it.
 */

export function noteWithdrawal(room: RoomRecord): void {
  room.withdrawnAt = Date.now();
}

export function codeFor({ withdrawnAt = 0 }: RoomRecord): string | undefined {
  return Date.now() < withdrawnAt + WAIT_MS ? String(randomInt(10_000, 100_000)) : undefined;
}

/** The rest of a reply that ends in `code`, or `undefined` if it does not. */
export function withoutCode(text: string, code: string): string | undefined {
  const bare = text.replace(/[.!]$/, "");
  return bare.endsWith(code) ? bare.slice(0, -code.length).trim() : undefined;
}
