import { hash } from "node:crypto";
import type { SeededRandom } from "../support/random.ts";

/** Never killed, so that whatever a long-lived connection piles up stays in view. */
export const STEADY = "steady";
export const SERVERS = [STEADY, "plain", "wrapped", "remote"] as const;
export type ServerName = (typeof SERVERS)[number];

const APPROVAL_SHARE = 0.1;
export const LATEST_KILL_MS = 200;

/** A call that needs approval takes two turns: `ask`, then `approve`. */
export interface Turn {
  kind: "call" | "ask" | "approve";
  server: ServerName;
  ticket: string;
  /** The server is killed this long after the model has planned the call. */
  killAfterMs?: number;
}

/** Each of a room's turns, in order. `killShare` is the chance that a call's server is killed. */
export function planTurns(random: SeededRandom, room: number, count: number, killShare: number): Turn[] {
  const turns: Turn[] = [];
  while (turns.length < count) {
    const ticket = `room${room}-turn${turns.length}`;
    const server = SERVERS[Math.floor(random(ticket, "server") * SERVERS.length)] ?? STEADY;
    const isDoomed = server !== STEADY && random(ticket, "kill") < killShare;
    const turn = {
      server,
      ticket,
      killAfterMs: isDoomed ? random(ticket, "when") * LATEST_KILL_MS : undefined,
    };
    if (random(ticket, "approval") >= APPROVAL_SHARE) turns.push({ kind: "call", ...turn });
    else turns.push({ kind: "ask", ...turn }, { kind: "approve", server, ticket });
  }
  return turns.slice(0, count);
}

export function wordsFor({ kind, server, ticket }: Turn): string {
  return kind === "approve" ? "yes" : `Please ${toolFor(kind)} ticket ${ticket} on ${server}.`;
}

export function toolFor(kind: Turn["kind"]): string {
  return kind === "call" ? "inspect" : "archive";
}

/** What a server makes of a ticket. No prompt holds it before the call, so a reply cannot have guessed it. */
export function stampOf(server: string, ticket: string): string {
  return `stamp-${hash("sha1", `${server} ${ticket}`).slice(0, 12)}`;
}
