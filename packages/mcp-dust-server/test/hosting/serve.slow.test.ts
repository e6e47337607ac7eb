import { startEmulator } from "@dustbridge/dust-emulator";
import type { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { afterAll, describe, expect, test, vi } from "vitest";
import { dustEnv, runBin, spawnBin, startHttp } from "../support/bin.ts";
import { connectHttp, connectStdio, modernClient, PAIRINGS, v1Client } from "../support/connect.ts";

const resume = Promise.withResolvers<void>();
const dust = await startEmulator({
  extraAgents: [
    { name: "Slow", run: (turn) => turn.wait() },
    { name: "Held", run: (turn) => resume.promise.then(() => turn.say("Done at last.")) },
    {
      name: "Echo",
      run: (turn) => turn.say([...turn.history.map(({ query }) => query), turn.query].join(" ")),
    },
    { name: "Scale", run: (turn) => turn.say(`${turn.attachments[0]?.text.length}`) },
  ],
});
afterAll(() => dust.close());
const env = dustEnv(dust);

const question = (agent: string, query: string, more = {}) => ({
  name: "ask_agent",
  arguments: { agent, query, ...more },
});
const runOf = (query: string) => vi.waitUntil(() => dust.runs.find((run) => run.query === query), 20_000);

describe.each(PAIRINGS)("$name", ({ open }) => {
  test("lists tools without contacting Dust, then answers with a source", async () => {
    await using quiet = await startEmulator();
    await using client = await open({ env: { ...dustEnv(quiet), DUST_AGENT_NAME: "SystemsThinking" } });
    expect((await client.listTools()).tools.map(({ name }) => name)).toContain("dust_systems_thinking");
    expect(quiet.requests).toEqual([]);
    const result = await client.callTool({
      name: "dust_systems_thinking",
      arguments: { query: "What is a bottleneck?" },
    });
    expect(result.structuredContent).toMatchObject({
      status: "succeeded",
      answer: expect.stringContaining("[1]"),
    });
  });

  test("names the variable when Dust refuses the key", async () => {
    await using client = await open({ env: { ...env, DUST_API_KEY: "sk-revoked" } });
    const result = await client.callTool(question("Echo", "Why?"));
    expect(result).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining("DUST_API_KEY") }],
    });
  });

  test("takes an inline attachment beyond the SDK's own message limits", async () => {
    await using client = await open({ env });
    const attachments = [{ name: "large.txt", text: "x".repeat(12_000_000) }];
    const result = await client.callTool(question("Scale", "How long?", { attachments }));
    expect(result.structuredContent).toMatchObject({ answer: "12000000" });
  });
});

describe("with no key", () => {
  test.each([modernClient, v1Client])("a host on $name learns which variable to set", async (create) => {
    await using client = await connectStdio(create(), { env: { ...env, DUST_API_KEY: "" } });
    expect(client.getInstructions()).toContain("DUST_API_KEY is not set");
    expect((await client.listTools()).tools[0]?.description).toContain("DUST_API_KEY is not set");
    expect(await client.callTool({ name: "list_agents" })).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining("DUST_API_KEY is not set") }],
    });
  });

  test.each([[[]], [["--http"]]])(
    "a script that runs it with %j gets the reason and exit code 1",
    async (args) => {
      const result = await spawnBin({ args }).exited;
      expect(result).toEqual({
        code: 1,
        stdout: "",
        stderr: expect.stringMatching(/DUST_API_KEY.*\nDUST_WORKSPACE_ID/),
      });
    },
  );
});

describe("stdio", () => {
  test("writes one line to stderr, nothing to stdout, and exits when stdin closes", async () => {
    expect(await runBin({ env })).toEqual({
      code: 0,
      stdout: "",
      stderr: expect.stringMatching(/^mcp-dust-server .* on stdio .*\n$/),
    });
  });

  test("exits when its host goes away in the middle of a call", async () => {
    const { child, exited } = spawnBin({ env: { ...env, MCP_TIMEOUT: "600" } });
    const call = { jsonrpc: "2.0", id: 1, method: "tools/call", params: question("Slow", "host gone") };
    child.stdin.write(`${JSON.stringify(call)}\n`);
    await runOf("host gone");
    for (const pipe of [child.stdin, child.stdout, child.stderr]) pipe.destroy();
    expect(await exited).toMatchObject({ code: 0 });
  });

  test("on SIGTERM, a waiting call returns its ids and the run goes on", async () => {
    await using client = await connectStdio(v1Client(), { env: { ...env, MCP_TIMEOUT: "600" } });
    const call = client.callTool(question("Slow", "stdio drain"));
    const run = await runOf("stdio drain");
    process.kill((client.transport as unknown as StdioClientTransport).pid as number, "SIGTERM");
    expect((await call).structuredContent).toMatchObject({ status: "running", message_id: run.messageId });
    await vi.waitUntil(() => client.transport === undefined, 20_000);
    expect(run.status).toBe("created");
  });
});

describe("HTTP", () => {
  test("needs the token that MCP_AUTH_TOKEN holds", async () => {
    await using server = await startHttp({ env: { ...env, MCP_AUTH_TOKEN: "shared-token" } });
    await expect(connectHttp(v1Client(), server.url, "other-token")).rejects.toThrow("MCP_AUTH_TOKEN");
    await using client = await connectHttp(modernClient(), server.url, "shared-token");
    expect((await client.callTool(question("Echo", "in"))).structuredContent).toMatchObject({ answer: "in" });
  });

  test("advertises the OAuth settings", async () => {
    await using server = await startHttp({
      env: {
        ...env,
        MCP_OAUTH_ISSUER: `${dust.url}/`,
        MCP_OAUTH_JWKS_URL: `${dust.url}/jwks`,
        MCP_OAUTH_SCOPES: "dust",
      },
      args: ["--public-url", "mcp.example.com"],
    });
    expect((await fetch(server.url, { method: "POST" })).status).toBe(401);
    expect(
      await (await fetch(new URL("/.well-known/oauth-protected-resource/mcp", server.url))).json(),
    ).toMatchObject({
      resource: "https://mcp.example.com/mcp",
      authorization_servers: [`${dust.url}/`],
      scopes_supported: ["dust"],
    });
  });

  test("refuses to face other machines without authentication", async () => {
    const result = await runBin({ env, args: ["--http", "--port=0", "--public-url", "mcp.example.com"] });
    expect(result).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("Set MCP_AUTH_TOKEN, or MCP_OAUTH_ISSUER"),
    });
  });

  test("keeps callers' conversations apart, whichever replica they reach", async () => {
    await using one = await startHttp({ env });
    await using other = await startHttp({ env });
    const converse = async (caller: number) => {
      const create = caller % 2 ? modernClient : v1Client;
      await using first = await connectHttp(create(), one.url);
      await using second = await connectHttp(create(), other.url);
      const { conversation_id } = (await first.callTool(question("Echo", `a${caller}`))).structuredContent;
      const followUp = await second.callTool(question("Echo", `b${caller}`, { conversation_id }));
      expect(followUp.structuredContent).toMatchObject({ answer: `a${caller} b${caller}` });
    };
    await Promise.all(Array.from({ length: 10 }, (_, caller) => converse(caller)));
  });

  test("on SIGTERM, waiting calls return their ids and another replica finishes them", async () => {
    await using stopping = await startHttp({ env: { ...env, MCP_TIMEOUT: "600" } });
    await using staying = await startHttp({ env });
    await using modern = await connectHttp(modernClient(), stopping.url);
    await using old = await connectHttp(v1Client(), stopping.url);
    const calls = Promise.all([
      modern.callTool(question("Held", "modern drain")),
      old.callTool(question("Held", "v1 drain")),
    ]);
    await Promise.all(["modern drain", "v1 drain"].map(runOf));

    expect(await stopping.stop()).toMatchObject({ code: 0, stdout: "" });
    resume.resolve();
    await using next = await connectHttp(modernClient(), staying.url);
    for (const { structuredContent } of await calls) {
      const { status, conversation_id, message_id } = structuredContent;
      expect(status).toBe("running");
      const result = await next.callTool({ name: "get_answer", arguments: { conversation_id, message_id } });
      expect(result.structuredContent).toMatchObject({ status: "succeeded", answer: "Done at last." });
    }
  });

  test("a replica accepts a pending approval from its equal, and not from a server with another key", async () => {
    await using asker = await startHttp({ env });
    await using equal = await startHttp({ env });
    await using different = await startHttp({ env: { ...env, DUST_API_KEY: dust.readOnlyKey } });
    const send = async (url: URL, more = {}) => {
      await using client = await connectHttp(modernClient({ elicitation: { form: {} } }), url);
      const params = { ...question("Concierge", "Send the notes to team@example.com"), ...more };
      return await client.callTool(params, { allowInputRequired: true });
    };
    const { requestState, inputRequests } = await send(asker.url);
    const reply = {
      requestState,
      inputResponses: { [Object.keys(inputRequests)[0]]: { action: "decline" } },
    };

    await expect(send(different.url, reply)).rejects.toThrow(/requestState/);
    expect((await send(equal.url, reply)).structuredContent).toMatchObject({ status: "succeeded" });
    expect(dust.runs.filter(({ agent }) => agent === "Concierge")).toMatchObject([
      { approvals: [{ approved: false }] },
    ]);
  });
});
