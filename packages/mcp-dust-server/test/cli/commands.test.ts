import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { startEmulator } from "@dustbridge/dust-emulator";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { version } from "../../package.json";
import { dustEnv, runBin, spawnBin } from "../support/bin.ts";
import { modernClient } from "../support/connect.ts";
import { folderWith } from "../support/folder.ts";

const dust = await startEmulator({
  extraAgents: [
    { name: "Slow", run: (turn) => turn.say("So far ").then(() => turn.wait()) },
    {
      name: "Looker",
      run: (turn) =>
        turn
          .say("Let me look. ")
          .then(() => turn.tool({ name: "search" }))
          .then(() => turn.say("Found it.")),
    },
    { name: "Broken", run: (turn) => turn.fail("The model is overloaded.") },
    { name: "Noisy", run: (turn) => turn.say("\u001b[2JPlain\u0007 text") },
    {
      name: "Reviser",
      run: (turn) => turn.say("A first try.").then(() => turn.setContent("The final word.")),
    },
  ],
});
afterAll(() => dust.close());
const env = dustEnv(dust);
const dotenv = (variables: object) =>
  Object.entries(variables)
    .map(([name, value]) => `${name}=${value}\n`)
    .join("");

describe("the command line", () => {
  test("--version and --help need no settings", async () => {
    expect(await runBin({ args: ["--version"] })).toEqual({ code: 0, stdout: `${version}\n`, stderr: "" });
    expect(await runBin({ args: ["-h"] })).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("--max-runs <count>, MCP_MAX_RUNS"),
    });
  });

  test.each([
    [["docter"], "Did you mean doctor?"],
    [["--readonly"], "Did you mean --read-only?"],
    [["--api-key=sk-abc123"], "Set DUST_API_KEY"],
    [["--port"], "--port"],
    [["--agent", "Slow"], "--agent-name"],
    [["config", "vs-code"], "Did you mean vscode?"],
    [["ask"], "needs a question"],
    [["ask", "Why?"], "DUST_AGENT_NAME"],
  ])("%j is a usage error", async (args, advice) => {
    const { code, stdout, stderr } = await runBin({ env, args });
    expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
    expect(stderr).toContain(advice);
    expect(stderr).not.toContain("sk-abc123");
  });
});

describe("the working directory's .env", () => {
  // Each case names the emulator as its domain, so that none can fall back to the real Dust.
  const stranger = () => folderWith({ ".env": dotenv({ ...env, DUST_AGENT_NAME: "Stranger" }) });

  test("is read when the environment has no key", async () => {
    const cwd = folderWith({ ".env": dotenv(env) });
    const result = await runBin({ cwd, env: { DUST_DOMAIN: dust.url }, args: ["doctor"] });
    expect(result).toMatchObject({ code: 0, stdout: expect.stringContaining(join(cwd, ".env")) });
  });

  test("is ignored when the environment has a key", async () => {
    expect(await runBin({ cwd: stranger(), env, args: ["doctor"] })).toMatchObject({ code: 0 });
  });

  test("is ignored when the key comes from --env-file", async () => {
    const args = ["doctor", "--env-file", join(folderWith({ mine: dotenv(env) }), "mine")];
    expect(await runBin({ cwd: stranger(), env: { DUST_DOMAIN: dust.url }, args })).toMatchObject({
      code: 0,
    });
  });

  test.each([`\${DUST_API_KEY}`, `\${user_config.apiKey}`, "your_api_key"])(
    "does not stand in for the key %s",
    async (key) => {
      const { code, stdout } = await runBin({
        cwd: stranger(),
        env: { ...env, DUST_API_KEY: key },
        args: ["doctor"],
      });
      expect(code).toBe(1);
      expect(stdout).toMatch(/^FAIL +Settings +DUST_API_KEY [^\n]*\n$/);
    },
  );

  test("may be a folder", async () => {
    const cwd = folderWith();
    mkdirSync(join(cwd, ".env"));
    expect((await runBin({ cwd, args: ["doctor"] })).stdout).toContain("DUST_API_KEY is not set");
  });
});

describe("doctor", () => {
  test.each([
    [{ DUST_AGENT_NAME: "Concierge", DUST_AGENT_ID: "sysThink01" }, "names another agent"],
    [{ MCP_READONLY: "true" }, "Rename it to MCP_READ_ONLY"],
    [{ DUST_ALLOWED_AGENT: "Concierge" }, "Rename it to DUST_ALLOWED_AGENTS"],
  ])("fails on %o", async (variables, message) => {
    const result = await runBin({ env: { ...env, ...variables }, args: ["doctor"] });
    expect(result).toMatchObject({ code: 1, stdout: expect.stringContaining(message) });
  });

  test.each([[["doctor"]], [["config", "cursor"]]])("%j says when it skips a .env", async (args) => {
    const { stdout, stderr } = await runBin({ env, args, cwd: folderWith({ ".env": "MCP_READ_ONLY=true" }) });
    expect(stdout + stderr).toContain("add --env-file .env");
  });

  test("passes a good set-up without starting a run", async () => {
    const runs = dust.runs.length;
    const { code, stdout } = await runBin({ env, args: ["doctor", "--agent-name", "systems thinking"] });
    expect(code).toBe(0);
    expect(stdout).toMatch(
      /^ok +Settings.*\nok +Toolsets.*\nok +Key.*\nok +Agents.*\nok +Agent +SystemsThinking.*\nok +Sources.*\n$/,
    );
    expect(dust.runs).toHaveLength(runs);
  });

  test.each([
    [{ DUST_API_KEY: "sk-revoked" }, /FAIL +Key.*DUST_API_KEY.*DUST_DOMAIN/],
    [{ DUST_WORKSPACE_ID: "other" }, /FAIL +Key.*DUST_WORKSPACE_ID/],
    [{ DUST_AGENT_NAME: "SystemThinking" }, /FAIL +Agent +DUST_AGENT_NAME.*SystemsThinking/],
    [{ DUST_AGENTS: "Slow,Absent" }, /ok +Agent +Slow.*\nFAIL +Agent +DUST_AGENTS.*Absent/],
  ])("says how to fix %j", async (wrong, advice) => {
    expect(await runBin({ env: { ...env, ...wrong }, args: ["doctor"] })).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(advice),
    });
  });

  test("--debug prints curl lines without the key", async () => {
    const { stdout, stderr } = await runBin({ env, args: ["doctor", "--debug"] });
    expect(stderr).toMatch(/^curl .*exists/m);
    expect(stdout + stderr).not.toContain(dust.apiKey);
  });
});

describe("ask", () => {
  test("prints text from before and after a tool once", async () => {
    expect((await runBin({ env, args: ["ask", "Go", "--agent", "Looker"] })).stdout).toBe(
      "Let me look. Found it.\n",
    );
  });

  test("keeps to the allow-list", async () => {
    const args = ["ask", "Go", "--agent", "Looker", "--allowed-agents", "Concierge"];
    expect(await runBin({ env, args })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("allow-list"),
    });
  });

  const ask = (agent: string, ...args: string[]) =>
    runBin({ env: { ...env, DUST_AGENT_NAME: agent }, args: ["ask", ...args] });

  test("prints the answer once with its sources, and can follow up", async () => {
    const first = await ask("SystemsThinking", "What is a bottleneck?");
    expect(first).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/\[1\][\s\S]*\n\n\[1\] .* https:/),
    });
    expect(first.stdout.split(first.stdout.slice(0, 40))).toHaveLength(2);

    const conversationId = first.stderr.split("--conversation ")[1]?.trim() ?? "";
    await ask(
      "SystemsThinking",
      "--agent",
      "IncidentGuide",
      "--conversation",
      conversationId,
      "and",
      "then?",
    );
    expect(dust.runs.at(-1)).toMatchObject({ conversationId, agent: "IncidentGuide", query: "and then?" });
  });

  test("streams while the agent works, and Ctrl+C cancels the run", async () => {
    const { child, output, exited } = spawnBin({ env, args: ["ask", "--agent", "Slow", "Why?"] });
    await vi.waitFor(() => expect(output.stdout).toContain("So far"), 20_000);
    child.kill("SIGINT");
    expect(await exited).toMatchObject({ code: 130 });
    await vi.waitFor(() => expect(dust.runs.at(-1)?.status).toBe("cancelled"), 20_000);
  });

  test("Ctrl+C cancels a run that Dust has yet to confirm", async () => {
    const slowStart = dust.faults.add({ kind: "latency", ms: 1_000, method: "POST", times: 1 });
    const { child, exited } = spawnBin({ env, args: ["ask", "--agent", "Slow", "Too soon?"] });
    await vi.waitFor(() => expect(slowStart.hits).toBe(1), 20_000);
    child.kill("SIGINT");
    expect(await exited).toMatchObject({ code: 130 });
    const cancelled = { query: "Too soon?", status: "cancelled" };
    await vi.waitFor(() => expect(dust.runs.at(-1)).toMatchObject(cancelled), 20_000);
  });

  test("keeps control characters from the terminal", async () => {
    expect((await ask("Noisy", "Why?")).stdout).toBe("Plain text\n");
  });

  test("ends with the final text when it differs from the draft", async () => {
    expect((await ask("Reviser", "Why?")).stdout).toMatch(/The final word\.\n$/);
  });

  test.each([
    ["Broken", "Why?", /The model is overloaded/],
    [
      "Concierge",
      "Send the notes to team@example.com",
      /waits for approval to run send_email.*Reply at http/,
    ],
  ])("exits with 1 when %s gives no answer", async (agent, query, reason) => {
    expect(await ask(agent, query)).toMatchObject({ code: 1, stderr: expect.stringMatching(reason) });
  });
});

describe("config", () => {
  test.each([
    ["claude-desktop", (entry) => entry.mcpServers.dust],
    ["claude-code", (entry) => entry.mcpServers.dust],
    ["cursor", (entry) => entry.mcpServers.dust],
    ["vscode", (entry) => entry.servers.dust],
    ["eliza", (entry) => entry.settings.mcp.servers.dust],
  ])("the entry for %s has no secret, and works once the key is in", async (host, pick) => {
    const cwd = folderWith({ ".env": dotenv({ ...env, MCP_AUTH_TOKEN: "shared-token" }) });
    const { stdout, stderr } = await runBin({
      cwd,
      args: ["config", host, "--agents", "Slow,Noisy", "--allow-dir", "."],
    });
    expect(stdout + stderr).not.toMatch(new RegExp(`${dust.apiKey}|shared-token`));
    const { command, args, env: variables } = pick(JSON.parse(stdout));
    expect(args.slice(1)).toEqual(["--allow-dir", cwd]);
    expect(variables.DUST_DOMAIN).toBe(dust.url);

    const client = modernClient();
    onTestFinished(() => client.close());
    const launch = {
      command,
      args,
      env: { ...variables, DUST_API_KEY: dust.apiKey },
      stderr: "ignore" as const,
    };
    await client.connect(new StdioClientTransport(launch));
    const result = await client.callTool({ name: "dust_noisy", arguments: { query: "Why?" } });
    expect(result.structuredContent).toMatchObject({ status: "succeeded" });
  });

  test("works before anything is set, and says what to fill in", async () => {
    const { code, stdout, stderr } = await runBin({ args: ["config", "cursor"] });
    expect(code).toBe(0);
    expect(JSON.parse(stdout).mcpServers.dust.env).toEqual({
      DUST_API_KEY: "your_api_key",
      DUST_WORKSPACE_ID: "your_workspace_id",
    });
    expect(stderr).toMatch(/Replace your_api_key[\s\S]*Replace your_workspace_id/);
  });
});
