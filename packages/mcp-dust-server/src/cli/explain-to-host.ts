import { silentLogger } from "@dustbridge/mcp-core/logging";
import { serveOverStdio } from "@dustbridge/mcp-core/serve";
import { Server, STDIO_DEFAULT_MAX_BUFFER_SIZE } from "@modelcontextprotocol/server";
import { PROGRAM, VERSION } from "./program.ts";

/** A host sends its first request at once. If none comes, a script is waiting for the exit code. */
const PATIENCE_MS = 3000;

/**
 * When a server exits, its host says "disconnected" and buries stderr in a log. So a server with bad settings
 * stays up, and puts the problem where the model, and through it the person, will meet it.
 */
export function explainToHost(error: Error): void {
  const text = `Dust cannot be used until the user fixes the settings of ${PROGRAM} and restarts it.\n${error.message}`;
  const giveUp = setTimeout(() => process.exit(), PATIENCE_MS).unref();

  const createServer = (): Server => {
    clearTimeout(giveUp);
    const server = new Server(
      { name: `${PROGRAM} (settings need fixing)`, version: VERSION },
      { capabilities: { tools: {} }, instructions: text },
    );
    server.setRequestHandler("tools/list", () => ({
      tools: [
        {
          name: "ask_agent",
          description: `Ask a Dust agent. ${text}`,
          inputSchema: { type: "object", properties: { query: { type: "string" } } },
          annotations: { readOnlyHint: true },
        },
      ],
    }));
    server.setRequestHandler("tools/call", () => ({ isError: true, content: [{ type: "text", text }] }));
    return server;
  };
  serveOverStdio(createServer, { maxMessageBytes: STDIO_DEFAULT_MAX_BUFFER_SIZE, logger: silentLogger });
}
