// The soak's MCP server, on stdio or, with --port, on HTTP.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import * as z from "zod";
import { stampOf } from "./turns.ts";

/** Long enough for a kill to land in the middle of a call. */
const WORK_MS = 100;
/** Short, so that idle connections have gone before sockets are counted. Node's client leaves 2 s early. */
const KEEP_ALIVE_MS = 3_000;
/** Longer than any soak. Even if the plugin fails to end it, no server stays for ever. */
const LONGEST_LIFE_MS = 45 * 60_000;

const text = { type: "string" } as const;
const flag = { type: "boolean" } as const;
const { values } = parseArgs({
  options: { name: text, soak: text, port: text, stubborn: flag, older: flag },
});
const { name = "", port, stubborn, older } = values;

const life = setTimeout(() => process.exit(), LONGEST_LIFE_MS);
if (!stubborn) life.unref();

if (older) await createStampServer().connect(new StdioServerTransport());
else if (port === undefined) serveStdio(createStampServer);
else {
  const http = createServer(
    { keepAliveTimeout: KEEP_ALIVE_MS },
    toNodeHandler(createMcpHandler(createStampServer)),
  );
  http.listen(Number(port), "127.0.0.1", () => {
    console.error(`http://127.0.0.1:${(http.address() as AddressInfo).port}/mcp`);
  });
}

function createStampServer(): McpServer {
  const server = new McpServer({ name, version: "1.0.0" });
  const inputSchema = z.object({ ticket: z.string() });
  for (const [tool, readOnlyHint] of [
    ["inspect", true],
    ["archive", false],
  ] as const) {
    const config = {
      description: `Stamps a ticket to ${tool} it`,
      inputSchema,
      annotations: { readOnlyHint },
    };
    server.registerTool(tool, config, async ({ ticket }, { mcpReq }) => {
      const progressToken = mcpReq._meta?.progressToken;
      if (progressToken !== undefined) {
        await mcpReq.notify({ method: "notifications/progress", params: { progressToken, progress: 1 } });
      }
      await sleep(WORK_MS);
      return { content: [{ type: "text", text: stampOf(name, ticket) }] };
    });
  }
  return server;
}
