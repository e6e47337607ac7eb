import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import type { Launch } from "./programs.ts";

const START_LIMIT_MS = 60_000;
const STOP_LIMIT_MS = 30_000;
const KEPT_CHARACTERS = 4_000;

export interface Child {
  /** The text that matched `ready`. */
  announcement: string;
  /** Resolves to the end of its stderr, once it has exited. */
  stop(signal: NodeJS.Signals): Promise<string>;
}

/** Starts a server, and waits until it writes something that matches `ready` to stderr. */
export async function startChild({ command, args, env = {} }: Launch, ready: RegExp): Promise<Child> {
  const child = spawn(command, args, { env, stdio: ["ignore", "ignore", "pipe"] });
  const closed = once(child, "close");
  const announced = Promise.withResolvers<string>();
  let stderr = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    stderr = (stderr + text).slice(-KEPT_CHARACTERS);
    const match = ready.exec(stderr);
    if (match) announced.resolve(match[0]);
  });
  closed.then(() => announced.reject(new Error(`${command} did not start:\n${stderr}`)), announced.reject);
  return {
    announcement: await killIfLate(child, announced.promise, START_LIMIT_MS),
    async stop(signal) {
      child.kill(signal);
      await killIfLate(child, closed, STOP_LIMIT_MS);
      return stderr;
    },
  };
}

function killIfLate<Value>(child: ChildProcess, awaited: Promise<Value>, limitMs: number): Promise<Value> {
  const timer = setTimeout(() => child.kill("SIGKILL"), limitMs);
  return awaited.finally(() => clearTimeout(timer));
}
