import { startChild } from "./child.ts";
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
export async function serveHttp(launch: Launch, port = 0): Promise<HttpServer> {
  const args = [...launch.args, "--http", "--port", String(port)];
  const child = await startChild({ ...launch, args }, /(?<= on )http:\S+(?= )/);
  const stop = (): Promise<string> => child.stop("SIGTERM");
  return { url: new URL(child.announcement), stop, [Symbol.asyncDispose]: async () => void (await stop()) };
}
