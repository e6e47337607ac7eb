import type { Emulator } from "@dustbridge/dust-emulator";
import { dustServer, type HttpServer, serveHttp } from "../support/dust-server.ts";
import { CALL_WAIT_MS } from "./agent.ts";

export interface Replica extends AsyncDisposable {
  /** Undefined from SIGTERM until the next process listens. */
  readonly url: URL | undefined;
  restart(): Promise<void>;
}

/** The built server over HTTP. Port 0 takes a free port at each start. */
export async function startReplica(
  dust: Emulator,
  env: Record<string, string>,
  port: number,
): Promise<Replica> {
  const launch = dustServer({ ...dust, baseUrl: dust.url }, "--timeout", `${CALL_WAIT_MS / 1000}`);
  const start = (): Promise<HttpServer> => serveHttp({ ...launch, env: { ...launch.env, ...env } }, port);
  let server: HttpServer | undefined = await start();
  return {
    get url() {
      return server?.url;
    },
    async restart() {
      const stopping = server?.stop();
      server = undefined;
      await stopping;
      server = await start();
    },
    [Symbol.asyncDispose]: async () => void (await server?.stop()),
  };
}
