import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { getDefaultEnvironment } from "@modelcontextprotocol/client/stdio";
import { execa } from "execa";
import { endsWithin } from "../../waiting.ts";
import type { Delays } from "../limits.ts";
import type { StdioServerConfig } from "../types.ts";

const IS_WINDOWS = process.platform === "win32";
/** `read` returns when the agent's end of the pipe closes, which even SIGKILL cannot prevent. */
const WATCHDOG_SCRIPT = 'read _; kill -s TERM -- "-$0" && sleep 1 && kill -s KILL -- "-$0"';

export interface ProcessTree {
  root: ChildProcessWithoutNullStreams;
  started: Promise<void>;
  /** Ends the process and everything that it started. */
  end(): Promise<void>;
}

export function spawnTree(
  { command, args = [], env = {}, cwd }: StdioServerConfig,
  delays: Delays,
): ProcessTree {
  const server = execa(command, args, {
    cwd,
    env: environmentWith(env),
    extendEnv: false,
    buffer: false,
    reject: false,
    killDescendants: true,
    forceKillAfterDelay: false,
    // Elsewhere the watchdog does this, and adds no signal handlers to the agent's process.
    cleanup: IS_WINDOWS,
  });
  const root = server.nodeChildProcess as ChildProcessWithoutNullStreams;
  if (server.pid === undefined) {
    return { root, started: server.then((failure) => Promise.reject(failure)), end: async () => {} };
  }
  const closed = new Promise((resolve) => root.once("close", resolve));
  const stopWatchdog = IS_WINDOWS ? undefined : startWatchdog(server.pid);
  async function end(): Promise<void> {
    // Windows finds children through their parent, so there the root gets no chance to leave first.
    if (!IS_WINDOWS && root.exitCode === null && root.signalCode === null) {
      root.stdin.end();
      await endsWithin(delays.endOfInputMs, closed);
    }
    for (const signal of ["SIGTERM", "SIGKILL"] as const) {
      server.kill(signal);
      await endsWithin(delays.terminationMs, closed);
    }
    await stopWatchdog?.();
  }
  return { root, started: Promise.resolve(), end };
}

function environmentWith(env: Record<string, string>): Record<string, string> {
  // Windows ignores case in names, so a configured `Path` has to replace the inherited `PATH`.
  const replaced = new Set(IS_WINDOWS ? Object.keys(env).map((name) => name.toUpperCase()) : []);
  const inherited = Object.entries(getDefaultEnvironment()).filter(([name]) => !replaced.has(name));
  return { ...Object.fromEntries(inherited), ...env };
}

/** An image without a shell has no watchdog; its servers still see their input end. */
function startWatchdog(group: number): () => Promise<unknown> {
  const watchdog = execa("/bin/sh", ["-c", WATCHDOG_SCRIPT, String(group)], {
    detached: true,
    env: getDefaultEnvironment(),
    extendEnv: false,
    reject: false,
    stdio: ["pipe", "ignore", "ignore"],
  });
  return async () => {
    watchdog.kill("SIGKILL");
    await watchdog;
  };
}
