import type { SeededRandom } from "../support/random.ts";
import { SERVERS, type ServerName, STEADY } from "./fleet.ts";

const APPROVAL_SHARE = 0.1;
export const LATEST_KILL_MS = 200;

/** One turn's work. A call that needs approval takes two turns: `ask`, then `approve`. */
export interface Errand {
  kind: "call" | "ask" | "approve";
  server: ServerName;
  ticket: string;
  /** The server is killed this long after the model has planned the call. */
  killAfterMs?: number;
}

/** Each of a room's turns, in order. `killShare` is the chance that a call's server is killed. */
export function planErrands(random: SeededRandom, room: number, turns: number, killShare: number): Errand[] {
  const errands: Errand[] = [];
  while (errands.length < turns) {
    const ticket = `room${room}-turn${errands.length}`;
    const server = SERVERS[Math.floor(random(ticket, "server") * SERVERS.length)] ?? STEADY;
    const isDoomed = server !== STEADY && random(ticket, "kill") < killShare;
    const errand = {
      server,
      ticket,
      killAfterMs: isDoomed ? random(ticket, "when") * LATEST_KILL_MS : undefined,
    };
    if (random(ticket, "approval") >= APPROVAL_SHARE) errands.push({ kind: "call", ...errand });
    else errands.push({ kind: "ask", ...errand }, { kind: "approve", server, ticket });
  }
  return errands.slice(0, turns);
}

export function wordsFor({ kind, server, ticket }: Errand): string {
  return kind === "approve" ? "yes" : `Please ${toolFor(kind)} ticket ${ticket} on ${server}.`;
}

export function toolFor(kind: Errand["kind"]): string {
  return kind === "call" ? "inspect" : "archive";
}
