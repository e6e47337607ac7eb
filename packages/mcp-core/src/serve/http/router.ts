import type { IncomingMessage, ServerResponse } from "node:http";
import { toNodeHandler } from "@modelcontextprotocol/node";
import type { McpHttpHandler } from "@modelcontextprotocol/server";
import { createAuthenticator } from "./authenticate.ts";
import { createHeaderCheck } from "./exposure.ts";
import type { HttpOptions } from "./options.ts";
import { refusal, send } from "./responses.ts";

export const MCP_PATH = "/mcp";
const METADATA_PATH = "/.well-known/oauth-protected-resource";

export type Route = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

/** Every guard runs on the headers alone, so a stranger cannot make the server read a large body. */
export function createRouter(handler: McpHttpHandler, resource: URL, options: HttpOptions): Route {
  const { oauth, logger, maxMessageBytes } = options;
  const checkHeaders = createHeaderCheck(options);
  const authenticate = createAuthenticator(options, resource);
  const serveMcp = toNodeHandler(handler, {
    maxRequestBodySize: maxMessageBytes,
    onerror: (error) => logger.debug(error.message),
  });
  const metadata = oauth && {
    resource: resource.href,
    authorization_servers: [oauth.issuer],
    bearer_methods_supported: ["header"],
    scopes_supported: oauth.scopes.length > 0 ? oauth.scopes : undefined,
  };

  return async (request, response) => {
    const path = request.url?.split("?", 1)[0] ?? "";
    // Load balancers probe under names of their own, and the answer tells nothing.
    if (path === "/healthz") return send(response, Response.json({ status: "ok" }));

    const forbidden = checkHeaders(request.headers);
    if (forbidden) return send(response, refusal(403, forbidden));
    if (metadata && path.startsWith(METADATA_PATH)) return send(response, Response.json(metadata));
    if (path !== MCP_PATH && path !== `${MCP_PATH}/`) {
      return send(response, refusal(404, `Not found. The MCP endpoint is ${resource.href}.`));
    }

    const auth = await authenticate?.(request.headers.authorization);
    if (auth instanceof Response) return send(response, auth);
    return serveMcp(Object.assign(request, { auth }), response);
  };
}
