import type { Answer, DustDocument } from "@dustbridge/dust-client";
import type { McpServer, RequestStateCodec, ServerContext } from "@modelcontextprotocol/server";
import type { Roster } from "./agents/roster.ts";
import type { Round } from "./answers/round.ts";
import type { WaitingRoom } from "./answers/waiting-room.ts";
import type { DustServerOptions } from "./options.ts";
import type { Bookmarks } from "./results/bookmarks.ts";
import type { Transcript } from "./results/transcript.ts";

/** What all calls share. Nothing in it belongs to a caller, and no call depends on an earlier one. */
export interface Context extends DustServerOptions {
  roster: Roster;
  waitingRoom: WaitingRoom;
  rounds: RequestStateCodec<Round>;
  bookmarks: {
    answers: Bookmarks<Answer>;
    transcripts: Bookmarks<Transcript>;
    documents: Bookmarks<DustDocument>;
  };
}

/** One tool call. */
export interface Call extends Context {
  server: McpServer;
  request: ServerContext["mcpReq"];
  /** Aborts when the caller cancels or `waitMs` has passed. */
  signal: AbortSignal;
}
