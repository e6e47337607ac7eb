import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { answering, eventually, serviceFor } from "../support/wire.ts";

vi.setConfig({ testTimeout: 300_000 });

const ID = "1234567890123456789";
const SCRIPT = join(import.meta.dirname, "../support/fastmcp_server.py");
/** `.ci/run` installs uv here. Without that, it has to be on the PATH. */
const UV_FOLDER = join(import.meta.dirname, "../../../../.uv");
const UVX = existsSync(join(UV_FOLDER, "bin/uvx")) ? join(UV_FOLDER, "bin/uvx") : "uvx";

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "python-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

function uvx(...args: string[]) {
  const env = {
    HOME: scratchFolder(),
    UV_CACHE_DIR: join(UV_FOLDER, "cache"),
    UV_SYSTEM_CERTS: "true",
    FASTMCP_CHECK_FOR_UPDATES: "off",
  };
  return { command: UVX, args, env, timeout: 240 };
}

// Version 4 speaks 2026-07-28, and version 2 has sessions.
describe.each([
  ["4.2.10", "2.4.1"],
  ["2.14.5", "1.26.0"],
])("FastMCP %s", (version, sdk) => {
  const entry = (...args: string[]) =>
    uvx("--from", `fastmcp[tasks]==${version}`, "--with", `mcp==${sdk}`, "python", SCRIPT, ...args);

  async function serveHttp() {
    const placeholder = createServer().listen(0, "127.0.0.1");
    await once(placeholder, "listening");
    const { port } = placeholder.address() as AddressInfo;
    await once(placeholder.close(), "close");
    const url = `http://127.0.0.1:${port}/mcp`;
    async function start() {
      const { command, args, env } = entry("http", String(port));
      const child = spawn(command, args, {
        env: { ...process.env, ...env },
        stdio: "ignore",
        detached: true,
      });
      const kill = () =>
        void (child.signalCode ?? child.exitCode ?? process.kill(-Number(child.pid), "SIGKILL"));
      onTestFinished(kill);
      const isUp = () => child.exitCode ?? fetch(new URL("/", url));
      await vi.waitFor(isUp, { timeout: 240_000, interval: 200 });
      expect(child.exitCode).toBeNull();
      return async () => {
        kill();
        await once(child, "exit");
      };
    }
    return { url, start, stop: await start() };
  }

  it.each(["stdio", "HTTP"])("works over %s", async (transport) => {
    const { service, call, state } = await serviceFor(
      transport === "stdio" ? entry("stdio") : { url: (await serveHttp()).url },
    );
    expect(state()).toMatchObject({ status: "connected", tools: { length: 5 }, warnings: [] });

    const args = { order: { id: BigInt(ID), parents: [ID] } };
    expect(service.validateArguments("s", "next_order", args)).toEqual([]);
    const { structuredContent } = await service.callTool("s", "next_order", args);
    expect(JSON.stringify(structuredContent)).toBe(`{"id":${BigInt(ID) + 1n},"parents":[${ID}]}`);

    const onProgress = vi.fn();
    expect(await call("count", { to: 3 }, { onProgress })).toBe("héllo 世界");
    expect(onProgress).toHaveBeenCalledWith({ progress: 1, total: 3 });
    const onTask = vi.fn();
    expect(await call("archive", { id: ID }, { onTask })).toContain(ID);
    expect(onTask).toHaveBeenCalledOnce();
    const onElicit = answering({ action: "accept", content: { value: "sales" } });
    // Version 4 has no `elicit` in 2026-07-28.
    if (version.startsWith("4.")) expect(await call("confirm", {}, { onElicit })).toContain("call it again");
    expect(await call("confirm", {}, { onElicit })).toBe("accept sales");
    expect(await service.callTool("s", "refuse")).toMatchObject({ isError: true });
    expect((await service.readResource("s", "orders://7")).contents).toMatchObject([{ text: "Order 7" }]);
    expect(JSON.stringify(await service.getPrompt("s", "greet", { name: "sales" }))).toContain("Greet sales");
  });

  it("is found again after a restart", async () => {
    const server = await serveHttp();
    const { call } = await serviceFor({ url: server.url });
    await server.stop();
    await server.start();
    expect(await call("count", { to: 1 })).toBe("héllo 世界");
  });
});

it("works with the reference git server", async () => {
  const repo_path = scratchFolder();
  execFileSync("git", ["init", "--quiet", repo_path]);
  writeFileSync(join(repo_path, "notes.txt"), "héllo\n");
  const { call } = await serviceFor(uvx("--with", "mcp==2.4.1", "mcp-server-git==2026.10.19"));
  await call("git_add", { repo_path, files: ["notes.txt"] });
  expect(await call("git_diff_staged", { repo_path })).toContain("+héllo");
});

it("works with the reference time server", async () => {
  const { call } = await serviceFor(uvx("--with", "mcp==2.4.1", "mcp-server-time==2026.10.19"));
  const args = { source_timezone: "UTC", time: "12:00", target_timezone: "Asia/Tokyo" };
  expect(await call("convert_time", args)).toContain("T21:00:00+09:00");
});

it("works with the reference SQLite server", async () => {
  const database = join(scratchFolder(), "test.db");
  // It was written for version 1 of the SDK.
  const { call, state } = await serviceFor(
    uvx("--with", "mcp==1.26.0", "mcp-server-sqlite==2025.4.25", "--db-path", database),
  );
  await eventually(() => expect(state()).toMatchObject({ status: "connected", prompts: { length: 1 } }));
  await call("create_table", { query: "CREATE TABLE orders (id INTEGER)" });
  await call("write_query", { query: `INSERT INTO orders VALUES (${ID})` });
  expect(await call("read_query", { query: "SELECT id FROM orders" })).toContain(ID);
});
