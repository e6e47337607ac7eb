import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/server";
import { onTestFinished } from "vitest";
import { createSdkServer } from "./sdk-server.ts";

export type Fetch = (request: Request) => Response | Promise<Response>;

export interface Listening {
  origin: string;
  url: string;
  /** Breaks every open connection, and goes on listening. */
  cut(): void;
  stop(): Promise<void>;
  resume(): Promise<void>;
}

export async function listen(fetch: Fetch): Promise<Listening> {
  const handle = toNodeHandler({ fetch: async (request: Request) => fetch(request) });
  const server = createServer((request: IncomingMessage, response: ServerResponse) => {
    // Without keep-alive, a request never races with the closing of an idle socket.
    response.shouldKeepAlive = false;
    void handle(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  const stop = (): Promise<void> =>
    new Promise((resolve) => server.close(() => resolve()).closeAllConnections());
  onTestFinished(stop);
  return {
    origin: `http://127.0.0.1:${port}`,
    url: `http://127.0.0.1:${port}/mcp`,
    cut: () => server.closeAllConnections(),
    stop,
    resume: async () => void (await once(server.listen(port, "127.0.0.1"), "listening")),
  };
}

export interface McpEndpoint {
  fetch: Fetch;
  journal: string[];
}

export function modernEndpoint(): McpEndpoint & { addTool(name: string): void } {
  const journal: string[] = [];
  const extraTools: string[] = [];
  const note = (kind: string, detail: string): void => void journal.push(`${kind} ${detail}`);
  const handler = createMcpHandler(() => createSdkServer(note, extraTools), { responseMode: "sse" });
  return {
    journal,
    fetch: (request) => handler.fetch(request),
    addTool(name) {
      extraTools.push(name);
      handler.notify.toolsChanged();
    },
  };
}

/** Speaks 2025-11-25, with sessions. */
export function sessionEndpoint(statusWhenExpired = 404): McpEndpoint & { sessions: Map<string, unknown> } {
  const journal: string[] = [];
  const sessions = new Map<string, WebStandardStreamableHTTPServerTransport>();
  const fetch: Fetch = async (request) => {
    const id = request.headers.get("mcp-session-id");
    if (id) {
      return (
        sessions.get(id)?.handleRequest(request) ??
        new Response("No such session", { status: statusWhenExpired })
      );
    }
    const transport = new WebStandardStreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (newId) => void sessions.set(newId, transport),
      onsessionclosed: (oldId) => void sessions.delete(oldId),
    });
    await createSdkServer((kind, detail) => journal.push(`${kind} ${detail}`)).connect(transport);
    return transport.handleRequest(request);
  };
  return { journal, sessions, fetch };
}
