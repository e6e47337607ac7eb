import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, Server, type Tool } from "@modelcontextprotocol/server";
import type { CatalogueServer } from "./data-sets.ts";

export interface CatalogueServers extends Disposable {
  /** The value of `settings.mcp.servers`. */
  entries: Record<string, { url: string }>;
}

/** Serves each server of a catalogue at a path of its own on one loopback port. */
export async function serveCatalogue(servers: CatalogueServer[]): Promise<CatalogueServers> {
  const handlers = new Map(
    servers.map((server, at) => [`/${at}`, toNodeHandler(createMcpHandler(() => listOnly(server)))]),
  );
  const http = createServer((request, response) => {
    const handle = handlers.get(request.url ?? "");
    if (handle) void handle(request, response);
    else response.writeHead(404).end();
  });
  await once(http.listen(0, "127.0.0.1"), "listening");
  const { port } = http.address() as AddressInfo;
  return {
    entries: Object.fromEntries(
      servers.map(({ server }, at) => [server, { url: `http://127.0.0.1:${port}/${at}` }]),
    ),
    [Symbol.dispose]: () => http.close().closeAllConnections(),
  };
}

function listOnly({ server: name, description, tools }: CatalogueServer): Server {
  const server = new Server(
    { name, version: "1.0.0" },
    { capabilities: { tools: {} }, instructions: description },
  );
  server.setRequestHandler("tools/list", () => ({ tools: tools as Tool[] }));
  return server;
}
