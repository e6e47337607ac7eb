import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { dustServer } from "../../support/dust-server.ts";
import { type Launch, referenceServer } from "../../support/programs.ts";
import type { World } from "./world.ts";

const UV = "uv==0.12.21";
const PLAYWRIGHT = "@playwright/mcp@0.0.88";
const GIT = ["--with", "mcp==2.4.1", "mcp-server-git==2026.10.19"];
// This server has had no release since version 2 of the Python SDK.
const SQLITE = ["--with", "mcp==1.30.0", "mcp-server-sqlite==2025.4.25"];

/** These servers are too heavy for the workspace's install. */
const CACHE = join(homedir(), ".cache", "dustbridge-bench");

export function installServers(): void {
  const installUvTool = [join(CACHE, "uv/bin/uv"), "tool", "install", "--quiet", "--compile-bytecode"];
  installOnce(PLAYWRIGHT, [
    "npm",
    "install",
    "--prefix",
    CACHE,
    "--ignore-scripts",
    "--no-audit",
    PLAYWRIGHT,
  ]);
  installOnce(UV, [
    "python3",
    "-m",
    "pip",
    "install",
    "--quiet",
    "--upgrade",
    "--target",
    join(CACHE, "uv"),
    UV,
  ]);
  for (const server of [GIT, SQLITE]) installOnce(server.join(" "), [...installUvTool, ...server]);
}

function installOnce(name: string, [command = "", ...args]: string[]): void {
  const receipt = join(CACHE, `installed ${encodeURIComponent(name)}`);
  if (existsSync(receipt)) return;
  console.error(`Installing ${name} in ${CACHE}`);
  mkdirSync(CACHE, { recursive: true });
  const env = { ...process.env, UV_TOOL_DIR: join(CACHE, "tools"), UV_TOOL_BIN_DIR: join(CACHE, "bin") };
  execFileSync(command, args, { cwd: CACHE, env, stdio: ["ignore", "ignore", "inherit"] });
  writeFileSync(receipt, "");
}

function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = ["google-chrome", "chromium"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const path = candidates.find((candidate) => existsSync(candidate));
  assert(path, "The jobs need chromium or google-chrome on the PATH. On Debian: apt-get install chromium");
  return path;
}

/** Every job has all six in view. Each gets a new home, and none of the caller's variables but PATH. */
export function serversOf({ root, places, memoryFile, databaseFile, dust }: World): Record<string, Launch> {
  const home = join(root, "home");
  mkdirSync(home, { recursive: true });
  const uvTool = (name: string, ...args: string[]): Launch => ({ command: join(CACHE, "bin", name), args });
  const browser = [
    join(CACHE, "node_modules/@playwright/mcp/cli.js"),
    ...["--headless", "--isolated", "--no-sandbox", "--executable-path", findChromium()],
    ...["--allowed-origins", places.shop],
  ];
  const launches: Record<string, Launch> = {
    files: referenceServer("filesystem", places.folder),
    memory: { ...referenceServer("memory"), env: { MEMORY_FILE_PATH: memoryFile } },
    browser: { command: process.execPath, args: browser },
    git: uvTool("mcp-server-git", "--repository", places.repo_path),
    sqlite: uvTool("mcp-server-sqlite", "--db-path", databaseFile),
    dust: dustServer({ ...dust, baseUrl: dust.url }, "--toolsets", "write"),
  };
  const base = { HOME: home, PATH: process.env.PATH ?? "" };
  return Object.fromEntries(
    Object.entries(launches).map(([name, launch]) => [
      name,
      { ...launch, cwd: home, env: { ...base, ...launch.env } },
    ]),
  );
}
