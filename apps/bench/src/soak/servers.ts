import { randomUUID } from "node:crypto";
import { type Child, startChild } from "../support/child.ts";
import { type Launch, nodeLaunch } from "../support/programs.ts";
import { pidsMarked, watchChildren } from "./processes.ts";

import type { ServerName } from "./turns.ts";

export interface SoakServers extends AsyncDisposable {
  /** The value of `settings.mcp.servers`. */
  entries: Record<ServerName, Launch | { url: string }>;
  /** Sends SIGKILL, and tells whether the server was up to receive it. */
  kill(name: ServerName): boolean;
  /** The processes that the plugin has started, directly or not, and that still run. */
  countPluginProcesses(): Promise<number>;
}

export async function startServers(): Promise<SoakServers> {
  const id = randomUUID();
  const launch = (name: ServerName, ...args: string[]): Launch =>
    nodeLaunch(new URL("stamp-server.ts", import.meta.url), `--name=${name}`, ...args);
  const remote = await startRemote((port) => launch("remote", `--port=${port}`));
  const children = watchChildren();
  // As with npx, the kill takes only the wrapper. The server behind it ignores the end of its input.
  const inner = launch("wrapped", `--soak=${id}`, "--stubborn");
  const wrapped = { command: "/bin/sh", args: ["-c", '"$@"; exit', "sh", inner.command, ...inner.args] };

  return {
    entries: {
      steady: launch("steady", `--soak=${id}`),
      // The SDK builds each protocol's schemas once, when first needed. With both in use, that is in the warm-up.
      plain: launch("plain", `--soak=${id}`, "--older"),
      wrapped,
      remote: { url: remote.url },
    },
    kill(name) {
      if (name === "remote") return remote.crash();
      const root = children
        .list()
        .find(({ spawnargs }) => spawnargs.includes(`--name=${name}`) && spawnargs.includes(`--soak=${id}`));
      return root !== undefined && !root.killed && root.kill("SIGKILL");
    },
    async countPluginProcesses() {
      const marked = await pidsMarked(id);
      const direct = children.list().filter(({ spawnargs }) => !spawnargs.includes("--name=remote"));
      return new Set([...marked, ...direct.map(({ pid }) => pid)]).size;
    },
    async [Symbol.asyncDispose]() {
      children[Symbol.dispose]();
      await remote.stop();
      for (const pid of await pidsMarked(id)) process.kill(pid, "SIGKILL");
    },
  };
}

interface Remote {
  url: string;
  crash(): boolean;
  stop(): Promise<void>;
}

/** An HTTP server that comes back on its port after a crash, as it would under a service manager. */
async function startRemote(launchOn: (port: string) => Launch): Promise<Remote> {
  const start = (port: string): Promise<Child> => startChild(launchOn(port), /http:\S+\/mcp/);
  let current = start("0");
  const url = (await current).announcement;
  let isUp = true;
  async function replace(old: Promise<Child>): Promise<Child> {
    await (await old).stop("SIGKILL");
    const fresh = await start(new URL(url).port);
    isUp = true;
    return fresh;
  }
  return {
    url,
    crash() {
      if (!isUp) return false;
      isUp = false;
      current = replace(current);
      return true;
    },
    async stop() {
      isUp = false;
      await (await current).stop("SIGKILL");
    },
  };
}
