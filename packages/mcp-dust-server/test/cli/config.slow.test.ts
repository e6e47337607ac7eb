import { startEmulator } from "@dustbridge/dust-emulator";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { parse as parseToml } from "smol-toml";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { dustEnv, runBin } from "../support/bin.ts";
import { modernClient } from "../support/connect.ts";
import { dotenv, folderWith } from "../support/folder.ts";

const dust = await startEmulator({ extraAgents: [{ name: "Plain", run: (turn) => turn.say("Yes.") }] });
afterAll(() => dust.close());
const env = dustEnv(dust);

interface Launch {
  command: string;
  args: string[];
  env: Record<string, string>;
}

const inMcpServers = (text: string) => JSON.parse(text).mcpServers.dust;
const LAUNCHES: Record<string, (printed: string) => Launch> = {
  "claude-desktop": inMcpServers,
  "claude-code": inMcpServers,
  codex: (text) => (parseToml(text) as unknown as { mcp_servers: { dust: Launch } }).mcp_servers.dust,
  gemini: inMcpServers,
  opencode(text) {
    const { command, environment } = JSON.parse(text).mcp.dust;
    return { command: command[0], args: command.slice(1), env: environment };
  },
  cursor: inMcpServers,
  vscode: (text) => JSON.parse(text).servers.dust,
  eliza: (text) => JSON.parse(text).settings.mcp.servers.dust,
};

test.each(Object.entries(LAUNCHES))(
  "the entry for %s has no secret, and works once the key is in",
  async (host, launchIn) => {
    const cwd = folderWith({ ".env": dotenv({ ...env, MCP_AUTH_TOKEN: "shared-token" }) });
    const { stdout, stderr } = await runBin({
      cwd,
      args: ["config", host, "--agents", "Plain,Concierge", "--allow-dir", "."],
    });
    expect(stdout + stderr).not.toMatch(new RegExp(`${dust.apiKey}|shared-token`));
    const { command, args, env: variables } = launchIn(stdout);
    expect(args.slice(1)).toEqual(["--timeout", "30", "--page-size", expect.any(String), "--allow-dir", cwd]);
    expect(variables.DUST_DOMAIN).toBe(dust.url);

    const client = modernClient();
    onTestFinished(() => client.close());
    const withKey = { ...variables, DUST_API_KEY: dust.apiKey, MCP_TIMEOUT: "60000" };
    await client.connect(new StdioClientTransport({ command, args, env: withKey, stderr: "ignore" }));
    const result = await client.callTool({ name: "dust_plain", arguments: { query: "Why?" } });
    expect(result.structuredContent).toMatchObject({ status: "succeeded" });
  },
);

test("works before anything is set, and says what to fill in", async () => {
  const { code, stdout, stderr } = await runBin({ args: ["config", "cursor"] });
  expect(code).toBe(0);
  expect(inMcpServers(stdout).env).toEqual({
    DUST_API_KEY: "your_api_key",
    DUST_WORKSPACE_ID: "your_workspace_id",
  });
  expect(stderr).toMatch(/Replace your_api_key[\s\S]*Replace your_workspace_id/);
});

test("writes the person's own timeout and page size, and has the host wait longer", async () => {
  const cwd = folderWith({ ".env": dotenv({ ...env, MCP_TIMEOUT: 120, MCP_PAGE_SIZE: 5000 }) });
  const { stdout } = await runBin({ cwd, env: { MCP_TIMEOUT: "60000" }, args: ["config", "codex"] });
  expect(LAUNCHES.codex?.(stdout)).toEqual({
    command: process.execPath,
    args: [expect.any(String), "--timeout", "120", "--page-size", "5000"],
    env: { DUST_DOMAIN: dust.url, DUST_WORKSPACE_ID: dust.workspaceId },
    env_vars: ["DUST_API_KEY"],
    tool_timeout_sec: 150,
  });
});

test.each([
  ["claude-code", `\${https_proxy}`],
  ["opencode", "{env:https_proxy}"],
  ["codex", undefined],
  ["cursor", "http://your_proxy_user:your_proxy_password@proxy.example.com:3128/"],
])("carries a proxy to %s without its password", async (host, standIn) => {
  const cwd = folderWith();
  const network = {
    https_proxy: "ada:hunter2@proxy.example.com:3128",
    HTTP_PROXY: "http://open.example.com:3128",
    no_proxy: ".example.com",
    NODE_EXTRA_CA_CERTS: "ca.pem",
  };
  const { stdout, stderr } = await runBin({ cwd, env: { ...env, ...network }, args: ["config", host] });
  expect(stdout + stderr).not.toMatch(/hunter2|ada:/);
  expect(stdout).toContain("https_proxy");
  expect(stderr).toContain("https_proxy");
  const { https_proxy, ...others } = LAUNCHES[host]?.(stdout).env ?? {};
  expect(https_proxy).toBe(standIn);
  expect(others).toMatchObject({
    HTTP_PROXY: network.HTTP_PROXY,
    NO_PROXY: network.no_proxy,
    NODE_EXTRA_CA_CERTS: `${cwd}/ca.pem`,
  });
});
