import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { vi } from "vitest";

/** The built program: run `pnpm build` after a change. */
export const BIN = fileURLToPath(new URL("../../dist/main.js", import.meta.url));

export interface LaunchOptions {
  /** The whole environment. Nothing is inherited, so a developer's own key is never used. */
  env?: Record<string, string>;
  args?: string[];
  /** Defaults to a folder that has no `.env`. */
  cwd?: string;
}

export const NEUTRAL_FOLDER = import.meta.dirname;

/** The variables that point the server at an emulator. */
export function dustEnv(emulator: { url: string; workspaceId: string; apiKey: string }) {
  return {
    DUST_DOMAIN: emulator.url,
    DUST_WORKSPACE_ID: emulator.workspaceId,
    DUST_API_KEY: emulator.apiKey,
  };
}

export function spawnBin({ env = {}, args = [], cwd = NEUTRAL_FOLDER }: LaunchOptions) {
  return watch(spawn(process.execPath, [BIN, ...args], { env, cwd }));
}

/** Collects what a process prints. */
export function watch(child: ChildProcessWithoutNullStreams) {
  const output = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (output.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (output.stderr += text));
  const exited = once(child, "close").then(([code]) => ({ code: code as number | null, ...output }));
  return { child, output, exited };
}

/** Runs a command to its end, with stdin closed. */
export function runBin(options: LaunchOptions) {
  const { child, exited } = spawnBin(options);
  child.stdin.end();
  return exited;
}

/** Serves HTTP on a free loopback port. `stop` sends SIGTERM and waits for the exit. */
export async function startHttp({ args = [], ...options }: LaunchOptions) {
  const { child, output, exited } = spawnBin({ ...options, args: ["--http", "--port", "0", ...args] });
  const stop = () => {
    child.kill("SIGTERM");
    return exited;
  };
  const url = await vi.waitFor(
    () => {
      const address = / on (http\S+)/.exec(output.stderr)?.[1];
      if (!address) throw new Error(`The server has not started: ${output.stderr}`);
      return new URL(address);
    },
    { timeout: 20_000, interval: 10 },
  );
  return { url, output, stop, [Symbol.asyncDispose]: async () => void (await stop()) };
}
