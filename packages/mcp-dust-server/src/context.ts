import type { McpServer, RequestStateCodec, ServerContext } from "@modelcontextprotocol/server";
import type { Roster } from "./agents/roster.ts";
import type { Round } from "./answers/round.ts";
import type { WaitingRoom } from "./answers/waiting-room.ts";
import type { DustServerOptions } from "./options.ts";

/** What all calls share. Nothing in it belongs to a caller or a conversation. */
export interface Context extends DustServerOptions {
  roster: Roster;
  waitingRoom: WaitingRoom;
  rounds: RequestStateCodec<Round>;
}

/** One tool call. */
export interface Call extends Context {
  server: McpServer;
  request: ServerContext["mcpReq"];
  /** Aborts when the caller cancels or `waitMs` has passed. */
  signal: AbortSignal;
}
