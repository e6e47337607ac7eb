import { spawn } from "node:child_process";
import { once } from "node:events";
import type { DustAddress } from "./emulator.ts";
import { type Launch, nodeLaunch } from "./programs.ts";

export interface HttpServer extends AsyncDisposable {
  url: URL;
  /** Sends SIGTERM, and resolves to the server's log once it has exited. */
  stop(): Promise<string>;
}

/** The built server, pointed at an emulator. */
export function dustServer({ baseUrl, workspaceId, apiKey }: DustAddress, ...args: string[]): Launch {
  return {
    ...nodeLaunch(import.meta.resolve("@dustbridge/mcp-dust-server/bin"), ...args),
    env: { DUST_DOMAIN: baseUrl, DUST_WORKSPACE_ID: workspaceId, DUST_API_KEY: apiKey },
  };
}

/** Serves `dustServer(…)` over HTTP on loopback. Port 0 takes a free one. */
export async function serveHttp({ command, args, env }: Launch, port = 0): Promise<HttpServer> {
  const child = spawn(command, [...args, "--http", "--port", String(port)], { env, stdio: "pipe" });
  const closed = once(child, "close");
  let log = "";
  const url = await new Promise<URL>((resolve, reject) => {
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      log += text;
      const address = / on (http:\S+)/.exec(text)?.[1];
      if (address) resolve(new URL(address));
    });
    closed.then(() => reject(new Error(`The server did not start: ${log}`)), reject);
  });
  async function stop(): Promise<string> {
    child.kill("SIGTERM");
    await closed;
    return log;
  }
  return { url, stop, [Symbol.asyncDispose]: async () => void (await stop()) };
}
