import { McpServer, type ServerOptions } from "@modelcontextprotocol/server";
import { Roster } from "./agents/roster.ts";
import { createRoundCodec } from "./answers/round.ts";
import { WaitingRoom } from "./answers/waiting-room.ts";
import type { Context } from "./context.ts";
import { instructionsFor } from "./instructions.ts";
import type { DustServerOptions } from "./options.ts";
import { choosePrompts } from "./prompts/prompts.ts";
import { chooseResources } from "./resources/resources.ts";
import { Bookmarks } from "./results/bookmarks.ts";
import { chooseTools } from "./tools/toolsets.ts";

/** The lists follow from the settings, so a client has nothing to listen for. */
const FIXED = { listChanged: false };

/** The factory that `serveStdio` and `createMcpHandler` take. Over HTTP it runs on every request. */
export function createDustServerFactory(options: DustServerOptions): () => McpServer {
  const context: Context = {
    ...options,
    roster: new Roster(options),
    waitingRoom: new WaitingRoom(options.maxRuns, options.shutdown),
    rounds: createRoundCodec(options.stateKey),
    bookmarks: { answers: new Bookmarks(), transcripts: new Bookmarks(), documents: new Bookmarks() },
  };
  const features = [...chooseTools(options), ...chooseResources(context), ...choosePrompts(context)];
  const serverOptions: ServerOptions = {
    instructions: instructionsFor(options),
    capabilities: { tools: FIXED, resources: FIXED, prompts: FIXED },
    requestState: { verify: context.rounds.verify },
  };

  return () => {
    const server = new McpServer({ name: options.name, version: options.version }, serverOptions);
    for (const addTo of features) addTo(server, context);
    return server;
  };
}
