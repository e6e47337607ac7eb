import { unescape as unescapeUrlPart } from "node:querystring";
import {
  type FetchLike,
  type Middleware,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
  SSEClientTransport,
  SseError,
  StreamableHTTPClientTransport,
} from "@modelcontextprotocol/client";
import { LONGEST_TIMER_MS } from "../../backoff.ts";
import { rootCauseOf } from "../../errors.ts";
import { HubError } from "../hub-error.ts";
import type { ServerContext } from "../server-context.ts";
import type { RemoteServerConfig } from "../types.ts";
import { Connection, type Dial } from "./connection.ts";
import { createGuardedFetch } from "./guarded-fetch.ts";
import { mendingReplies } from "./mending-fetch.ts";

/** How a server that has only the older SSE transport answers a POST to its stream's address. */
const NOT_STREAMABLE = new Set([400, 404, 405]);

export function createRemoteDial(
  config: RemoteServerConfig,
  context: ServerContext,
  authorize: Middleware,
): Dial {
  async function open(kind: "http" | "sse", signal: AbortSignal, probeMs?: number): Promise<Connection> {
    const { url, headers } = addressOf(config, context);
    const connection = new Connection(context);
    const send = mendingReplies(authorize(createGuardedFetch((reason) => connection.close(reason))));
    // An event source reports only the text of what its fetch threw.
    let fetchFailure: unknown;
    const fetch: FetchLike = (target, init) =>
      send(target, init)
        .then((response) => (kind === "sse" ? rejectDenial(response) : response))
        .catch((error: unknown) => {
          fetchFailure = error;
          throw error;
        });
    const Transport = kind === "sse" ? SSEClientTransport : StreamableHTTPClientTransport;
    const transport = new Transport(url, { fetch, requestInit: { headers } });
    return connection.open(transport, signal, probeMs).catch((error: unknown) => {
      throw error instanceof SseError ? (fetchFailure ?? error) : error;
    });
  }

  const openHttp: Dial = (signal) =>
    open("http", signal, LONGEST_TIMER_MS).catch((error: unknown) => {
      if (chokedOnProbe(error)) return open("http", signal);
      throw error;
    });

  if (config.transport === "sse") return (signal) => open("sse", signal);
  return (signal) =>
    openHttp(signal).catch((error: unknown) => {
      if (!(error instanceof SdkHttpError && NOT_STREAMABLE.has(error.status))) throw error;
      return open("sse", signal).catch((sseError: unknown) => {
        throw sseError instanceof SseError ? error : sseError;
      });
    });
}

/** The SSE transport would drop the server's reason. */
async function rejectDenial(response: Response): Promise<Response> {
  const { status } = response;
  if (status !== 401 && status !== 403) return response;
  throw new SdkHttpError(SdkErrorCode.ClientHttpAuthentication, "Denied", {
    status,
    text: await response.text(),
  });
}

/** `fetch` refuses an address with credentials in it, so they move to a header. */
function addressOf(config: RemoteServerConfig, { secrets }: ServerContext): { url: URL; headers: Headers } {
  const url = new URL(config.url);
  const headers = new Headers(config.headers);
  if ((url.username || url.password) && !headers.has("authorization")) {
    const credentials = Buffer.from(unescapeUrlPart(`${url.username}:${url.password}`)).toString("base64");
    secrets.learn(credentials);
    headers.set("authorization", `Basic ${credentials}`);
  }
  url.username = "";
  url.password = "";
  return { url, headers };
}

/** Some older servers answer a request that they do not know with a 500, or with something that is not MCP. */
function chokedOnProbe(error: unknown): boolean {
  if (!(error instanceof SdkError && error.code === SdkErrorCode.EraNegotiationFailed)) return false;
  return error instanceof SdkHttpError ? error.status <= 501 : !(rootCauseOf(error) instanceof HubError);
}
