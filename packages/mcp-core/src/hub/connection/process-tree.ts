import { type ChildProcess, type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { getDefaultEnvironment } from "@modelcontextprotocol/client/stdio";
import spawnPortably from "cross-spawn";
import type { StdioServerConfig } from "../types.ts";
import { endsWithin } from "../waiting.ts";

const IS_WINDOWS = process.platform === "win32";
const END_OF_INPUT_GRACE_MS = 500;
const SIGNAL_GRACE_MS = 1_000;
/** `read` returns when the agent's end of the pipe closes, which even SIGKILL cannot prevent. */
const WATCHDOG_SCRIPT = 'read _; kill -s TERM -- "-$0" && sleep 1 && kill -s KILL -- "-$0"';

export interface ProcessTree {
  root: ChildProcessWithoutNullStreams;
  /** Ends the process and everything that it started. */
  end(): Promise<void>;
}

export function spawnTree({ command, args = [], env = {}, cwd }: StdioServerConfig): ProcessTree {
  const root = spawnPortably(command, args, {
    cwd,
    env: environmentWith(env),
    // On POSIX this gives the server a process group of its own, which wrappers such as npx pass on.
    detached: !IS_WINDOWS,
    windowsHide: true,
  }) as ChildProcessWithoutNullStreams;
  if (root.pid === undefined) return { root, end: async () => {} };
  const closed = new Promise((resolve) => root.once("close", resolve));
  return { root, end: (IS_WINDOWS ? superviseOnWindows : superviseOnPosix)(root, root.pid, closed) };
}

function environmentWith(env: Record<string, string>): Record<string, string> {
  // Windows ignores case in names, so a configured `Path` has to replace the inherited `PATH`.
  const replaced = new Set(IS_WINDOWS ? Object.keys(env).map((name) => name.toUpperCase()) : []);
  const inherited = Object.entries(getDefaultEnvironment()).filter(([name]) => !replaced.has(name));
  return { ...Object.fromEntries(inherited), ...env };
}

function superviseOnPosix(root: ChildProcess, pid: number, closed: Promise<unknown>): ProcessTree["end"] {
  const watchdog = spawn("/bin/sh", ["-c", WATCHDOG_SCRIPT, String(pid)], {
    detached: true,
    env: getDefaultEnvironment(),
    stdio: ["pipe", "ignore", "ignore"],
  });
  // An image without a shell has no watchdog; its servers still see their input end.
  const watchdogGone = once(watchdog, "exit").catch(() => {});
  return async () => {
    root.stdin?.end();
    if (isRunning(root)) await endsWithin(END_OF_INPUT_GRACE_MS, closed);
    for (const signal of ["SIGTERM", "SIGKILL"] as const) {
      signalGroup(pid, signal);
      await endsWithin(SIGNAL_GRACE_MS, closed);
    }
    watchdog.kill("SIGKILL");
    await watchdogGone;
  };
}

function signalGroup(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(-pid, signal);
  } catch {
    // The group is empty already.
  }
}

const windowsRoots = new Set<number>();

/** taskkill finds children through their parent, so the root gets no chance to leave first. */
function superviseOnWindows(root: ChildProcess, pid: number, closed: Promise<unknown>): ProcessTree["end"] {
  if (windowsRoots.size === 0) process.on("exit", killWindowsRoots);
  windowsRoots.add(pid);
  root.once("exit", () => {
    windowsRoots.delete(pid);
    if (windowsRoots.size === 0) process.off("exit", killWindowsRoots);
  });
  return async () => {
    if (isRunning(root)) {
      const killer = spawn(...taskkill([pid]), { stdio: "ignore", windowsHide: true });
      await once(killer, "exit").catch(() => root.kill());
    }
    await endsWithin(SIGNAL_GRACE_MS, closed);
  };
}

function killWindowsRoots(): void {
  spawnSync(...taskkill([...windowsRoots]), { stdio: "ignore", windowsHide: true });
}

function taskkill(pids: number[]): [command: string, args: string[]] {
  // By full path, since Windows would look in the working directory first.
  const command = join(process.env.SystemRoot ?? "C:\\Windows", "System32", "taskkill.exe");
  return [command, ["/T", "/F", ...pids.flatMap((pid) => ["/PID", String(pid)])]];
}

function isRunning(child: ChildProcess): boolean {
  return child.exitCode === null && child.signalCode === null;
}
