import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { json, text } from "node:stream/consumers";
import { expect, it, onTestFinished, vi } from "vitest";
import { characterWith, runBin } from "../support/bin.ts";
import { withTools, writeProject } from "../support/projects.ts";

vi.setConfig({ testTimeout: 90_000 });

type Reply = [status: number, body?: object, headers?: Record<string, string>];

/** An MCP server and its issuer, which knows one client and whose user agrees to everything. */
async function guardedServer() {
  const http = createServer(async (request, response) => {
    const url = new URL(request.url ?? "", origin);
    const [status, body, headers] = (await routes[url.pathname]?.(request, url.searchParams)) ?? [404];
    response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
  });
  await once(http.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => http.close().closeAllConnections());
  const origin = `http://127.0.0.1:${(http.address() as AddressInfo).port}`;

  const routes: Record<string, (request: IncomingMessage, query: URLSearchParams) => Reply | Promise<Reply>> =
    {
      "/.well-known/oauth-protected-resource/mcp": () => [
        200,
        { resource: `${origin}/mcp`, authorization_servers: [origin] },
      ],
      "/.well-known/oauth-authorization-server": () => [
        200,
        {
          issuer: origin,
          authorization_endpoint: `${origin}/authorize`,
          token_endpoint: `${origin}/token`,
          response_types_supported: ["code"],
          code_challenge_methods_supported: ["S256"],
        },
      ],
      "/authorize": (_, query) => [
        302,
        {},
        { location: `${query.get("redirect_uri")}?code=granted&state=${query.get("state")}` },
      ],
      "/token": async (request) => {
        const isKnown = request.headers.authorization === `Basic ${btoa("agent:s3cret-client")}`;
        const form = new URLSearchParams(await text(request));
        const isGranted = form.get("code") === "granted" || form.get("grant_type") === "client_credentials";
        return isKnown && isGranted
          ? [200, { access_token: "s3cret-token", token_type: "Bearer" }]
          : [401, { error: "invalid_client" }];
      },
      "/mcp": async (request) => {
        if (request.headers.authorization !== "Bearer s3cret-token")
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
  return `${origin}/mcp`;
}

const RESULTS: Record<string, object> = {
  initialize: {
    protocolVersion: "2025-11-25",
    capabilities: { tools: {} },
    serverInfo: { name: "wiki", version: "1" },
  },
  "tools/list": { tools: [{ name: "search", inputSchema: { type: "object" } }] },
};

async function projectWith(oauth: object) {
  const wiki = {
    url: await guardedServer(),
    oauth: { clientId: "agent", clientSecret: `\${WIKI_SECRET}`, ...oauth },
  };
  return writeProject({ "character.json": characterWith({ wiki }), ".env": "WIKI_SECRET=s3cret-client" });
}

it("signs in as a client registered beforehand, after which the server connects", async () => {
  const folder = await projectWith({});
  const check = () => runBin(folder, ["check", "character.json"]).ended;
  expect(await check()).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/wiki: needs sign-in.*login wiki character.json/s),
  });

  const login = runBin(folder, ["login", "wiki"]);
  const [invitation] = await once(login.child.stdout as NodeJS.ReadableStream, "data");
  await fetch(/http:\S+/.exec(invitation)?.[0] ?? "");
  const { code, stdout, stderr } = await login.ended;
  expect([code, stderr]).toEqual([0, ""]);
  expect(stdout).toContain("Signed in to wiki.");
  expect(stdout).not.toContain("s3cret");
  expect(await check()).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("wiki: connected, 1 tool"),
  });
});

it("needs no login for the client-credentials grant", async () => {
  const { ended } = runBin(await projectWith({ grant: "client_credentials" }), ["check", "character.json"]);
  expect(await ended).toMatchObject({ code: 0, stdout: expect.stringContaining("wiki: connected, 1 tool") });
});

it("stops waiting for the browser when interrupted", async () => {
  const { child, ended } = runBin(await projectWith({}), ["login", "wiki"]);
  await once(child.stdout as NodeJS.ReadableStream, "data");
  child.kill("SIGINT");
  expect(await ended).toMatchObject({ code: 130, stderr: "Interrupted.\n" });
});

it.each([
  ["wiki", 'agent.json has no server "wiki". Its servers: local, unset.'],
  ["local", "local is a local program"],
  ["unset", "settings.mcp.servers.unset.url: the variable NOWHERE is not set"],
])("explains why there is no sign-in to %s", async (key, cause) => {
  const folder = writeProject({
    "agent.json": characterWith({ local: withTools("a"), unset: { url: `\${NOWHERE}` } }),
  });
  expect(await runBin(folder, ["login", key, "agent.json"]).ended).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(cause),
  });
});
