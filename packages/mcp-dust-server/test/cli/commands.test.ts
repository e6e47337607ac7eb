import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { startEmulator } from "@dustbridge/dust-emulator";
import { afterAll, describe, expect, test } from "vitest";
import { version } from "../../package.json";
import { dustEnv, runBin } from "../support/bin.ts";
import { dotenv, folderWith } from "../support/folder.ts";

const dust = await startEmulator({ extraAgents: [{ name: "Slow", run: (turn) => turn.wait() }] });
afterAll(() => dust.close());
const env = dustEnv(dust);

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
    [["ask", "Why?", "--agent", "Slow", "--agent", "Concierge"], "--agent is given twice"],
    [["ask", "Why?", "--agent", "Slow", "--conversation", ""], "--conversation <id> is empty"],
    [["ask", "--- a/sk-abc123\n+++ b/x"], "Pipe it in"],
    [["doctor", "--json"], "--json belongs to ask"],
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
