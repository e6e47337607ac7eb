import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { createServer as createTlsServer } from "node:https";
import type { AddressInfo } from "node:net";
import { json, text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

type Reply = [status: number, body?: object, headers?: Record<string, string>];
type Route = (request: IncomingMessage, query: URLSearchParams) => Reply | Promise<Reply>;

const RESULTS: Record<string, object> = {
  initialize: {
    protocolVersion: "2025-11-25",
    capabilities: { tools: {} },
    serverInfo: { name: "wiki", version: "1" },
  },
  "tools/list": { tools: [{ name: "search", inputSchema: { type: "object" } }] },
  "tools/call": { content: [] },
};

export async function listenOnLoopback(server: Server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return (server.address() as AddressInfo).port;
}

/**
 * An MCP server and an issuer, which knows one client and whose user agrees to everything.
 * A test may change `state`: the token that is wanted, the issuer that is named, and the issuer's ways.
 */
export async function remoteServer({ token = "s3cret-token", tls = undefined as object | undefined } = {}) {
  const serve = async (request: IncomingMessage, response: ServerResponse) => {
    const url = new URL(request.url ?? "", origin);
    const [status, body, headers] = (await routes[url.pathname]?.(request, url.searchParams)) ?? [404];
    response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
  };
  const port = await listenOnLoopback(tls ? createTlsServer(tls, serve) : createServer(serve));
  const origin = `${tls ? "https" : "http"}://127.0.0.1:${port}`;
  const state = { token, issuer: origin, pkce: ["S256"] as string[] | undefined, refusesScope: false };
  const tokenRequests: Record<string, string>[] = [];

  const routes: Record<string, Route> = {
    "/.well-known/oauth-protected-resource/mcp": () => [
      200,
      { resource: `${origin}/mcp`, authorization_servers: [state.issuer] },
    ],
    "/.well-known/oauth-authorization-server": () => [
      200,
      {
        issuer: origin,
        authorization_endpoint: `${origin}/authorize`,
        token_endpoint: `${origin}/token`,
        response_types_supported: ["code"],
        code_challenge_methods_supported: state.pkce,
      },
    ],
    "/authorize": (_, query) => [
      302,
      {},
      { location: `${query.get("redirect_uri")}?code=granted&state=${query.get("state")}` },
    ],
    "/token": async (request) => {
      const form = Object.fromEntries(new URLSearchParams(await text(request)));
      tokenRequests.push(form);
      const isKnown = request.headers.authorization === `Basic ${btoa("agent:s3cret-client")}`;
      if (!isKnown || (form.code ?? "granted") !== "granted") return [401, { error: "invalid_client" }];
      if (form.scope && state.refusesScope) return [400, { error: "invalid_request" }];
      return [200, { access_token: state.token, refresh_token: "s3cret-refresh", token_type: "Bearer" }];
    },
    "/mcp": async (request) => {
      if (request.headers.authorization !== `Bearer ${state.token}`)
        return [401, {}, { "www-authenticate": "Bearer" }];
      if (request.method !== "POST") return [405];
      const { id, method } = (await json(request)) as { id?: unknown; method: string };
      const result = RESULTS[method];
      if (id === undefined) return [202];
      return [
        200,
        { jsonrpc: "2.0", id, ...(result ? { result } : { error: { code: -32_601, message: "Unknown" } }) },
      ];
    },
  };
  return { url: `${origin}/mcp`, origin, port, state, tokenRequests };
}
