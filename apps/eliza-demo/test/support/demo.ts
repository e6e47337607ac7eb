import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type EmulatorOptions, startEmulator } from "@dustbridge/dust-emulator";
import { onTestFinished } from "vitest";

const MAIN = join(import.meta.dirname, "../../src/main.ts");

interface DemoOptions {
  args?: string[];
  env?: Record<string, string>;
  /** The content of `.env`. */
  envFile?: string | Uint8Array;
  /** Piped in. Without them, the input stays open. */
  lines?: string[];
}

/** Runs the demo in an empty folder and a bare environment, so that it finds nobody's real keys. */
export function startDemo({ args = [], env, envFile, lines }: DemoOptions = {}) {
  const folder = mkdtempSync(join(tmpdir(), "dustbridge-"));
  if (envFile) writeFileSync(join(folder, ".env"), envFile);
  const child = spawn(process.execPath, [MAIN, ...args], { cwd: folder, env: { HOME: folder, ...env } });
  onTestFinished(() => {
    child.kill();
    rmSync(folder, { recursive: true, force: true });
  });
  if (lines) child.stdin.end(lines.map((line) => `${line}\n`).join(""));

  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  const ended = once(child, "close").then(([code]) => ({ code, ...output }));
  return { child, ended };
}

export const runDemo = (options?: DemoOptions) => startDemo(options).ended;

/** An emulator that the demo takes for the person's own workspace. */
export async function ownWorkspace(options?: EmulatorOptions) {
  const dust = await startEmulator(options);
  onTestFinished(() => dust.close());
  const env = { DUST_DOMAIN: dust.url, DUST_WORKSPACE_ID: dust.workspaceId, DUST_API_KEY: dust.apiKey };
  return { dust, env };
}

/** Running processes, each with its parent. */
export function processes() {
  const rows = execFileSync("ps", ["-A", "-o", "pid=,ppid=,stat="], { encoding: "utf8" }).trim().split("\n");
  return rows
    .map((row) => row.trim().split(/\s+/))
    .filter(([, , state]) => !state?.startsWith("Z"))
    .map(([pid, parent]) => ({ pid: Number(pid), parent: Number(parent) }));
}
