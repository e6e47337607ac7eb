import type { IncomingMessage, ServerResponse } from "node:http";
import { toNodeHandler } from "@modelcontextprotocol/node";
import type { AuthInfo, McpHttpHandler } from "@modelcontextprotocol/server";
import { MemoryBudget } from "../memory-budget.ts";
import { createAuthenticator } from "./authenticate.ts";
import { readBody } from "./body.ts";
import { createHeaderCheck } from "./exposure.ts";
import type { HttpOptions } from "./options.ts";
import { refusal, send } from "./responses.ts";

export const MCP_PATH = "/mcp";
const METRICS_PATH = "/metrics";
const METADATA_PATH = "/.well-known/oauth-protected-resource";

export type Route = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

/** Every guard runs on the headers alone, so a stranger cannot make the server read a large body. */
export function createRouter(handler: McpHttpHandler, resource: URL, options: HttpOptions): Route {
  const { oauth, monitor, logger, maxMessageBytes } = options;
  const checkHeaders = createHeaderCheck(options);
  const authenticate = createAuthenticator(options, resource);
  const budget = new MemoryBudget(options);
  const adapterOptions = {
    maxRequestBodySize: maxMessageBytes,
    onerror: ({ message }: Error) => logger.debug(message),
  };
  const metadata = oauth && {
    resource: resource.href,
    authorization_servers: [oauth.issuer],
    bearer_methods_supported: ["header"],
    scopes_supported: oauth.scopes.length > 0 ? oauth.scopes : undefined,
  };

  async function readiness(): Promise<Response> {
    if (await monitor.isReady()) return Response.json({ status: "ok" });
    return Response.json({ status: "not ready" }, { status: 503 });
  }

  async function serveMcp(
    request: IncomingMessage,
    response: ServerResponse,
    authInfo?: AuthInfo,
  ): Promise<void> {
    // A `Request` that is garbage-collected stops firing its signal, so a client could vanish unnoticed. And
    // Node keeps whatever that signal's listeners can reach. So both are held here, for just this exchange.
    const held: { body?: unknown; request?: Request } = {};
    if (request.method === "POST") held.body = await readBody(response, maxMessageBytes, budget);
    if (held.body instanceof Response) return send(response, held.body);

    function fetch(webRequest: Request): Promise<Response> {
      held.request = webRequest;
      // The adapter would turn a parsed body back into text, and without one the SDK would clone the request.
      return handler.fetch(webRequest, { authInfo, parsedBody: held.body });
    }
    try {
      await toNodeHandler({ fetch }, adapterOptions)(request, response);
    } finally {
      held.body = undefined;
      held.request = undefined;
    }
  }

  async function serveGuarded(
    path: string,
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<void> {
    const forbidden = checkHeaders(request.headers);
    if (forbidden) return send(response, refusal(403, forbidden));
    if (metadata && path.startsWith(METADATA_PATH)) return send(response, Response.json(metadata));
    if (![MCP_PATH, `${MCP_PATH}/`, METRICS_PATH].includes(path)) {
      return send(response, refusal(404, `Not found. The MCP endpoint is ${resource.href}.`));
    }

    const auth = await authenticate?.(request.headers.authorization);
    if (auth instanceof Response) return send(response, auth);
    return path === METRICS_PATH
      ? send(response, await monitor.metrics())
      : serveMcp(request, response, auth);
  }

  return async (request, response) => {
    const path = request.url?.split("?", 1)[0] ?? "";
    // Load balancers probe under names of their own, and these answers give nothing away.
    if (path === "/healthz") return send(response, Response.json({ status: "ok" }));
    if (path === "/readyz") return send(response, await readiness());
    await serveGuarded(path, request, response);
    // Older clients try a GET as a matter of course, and its 405 is no news.
    if (request.method === "POST" && response.statusCode >= 400) monitor.onRefusal(response.statusCode);
  };
}
