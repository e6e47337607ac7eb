import { createHash, randomUUID } from "node:crypto";
import { listen, modernEndpoint } from "./http-servers.ts";

/** An issuer whose refresh tokens work once, and an MCP server that wants its tokens. */
export async function startProtectedServer() {
  const mcp = modernEndpoint();
  const accessTokens = new Map<string, string>();
  const refreshTokens = new Map<string, string>();
  const codes = new Map<string, URLSearchParams>();
  const seen = { grants: [] as string[], issuerHeaders: [] as string[], registrations: 0 };
  const switches = { isIssuerDown: false, isDenied: false, echoNeeds: "read" };

  function issue(scope: string): Response {
    const tokens = { access_token: `access-${randomUUID()}`, refresh_token: `refresh-${randomUUID()}` };
    accessTokens.set(tokens.access_token, scope);
    refreshTokens.set(tokens.refresh_token, scope);
    return Response.json({ ...tokens, token_type: "Bearer", expires_in: 3600 });
  }

  function scopeGranted(form: URLSearchParams, request: Request): string | null | undefined {
    if (form.get("grant_type") === "client_credentials") {
      const isKnown = request.headers.get("authorization") === `Basic ${btoa("robot:robot-secret")}`;
      return isKnown ? form.get("scope") : undefined;
    }
    if (form.get("grant_type") === "refresh_token") {
      const scope = refreshTokens.get(form.get("refresh_token") ?? "");
      refreshTokens.delete(form.get("refresh_token") ?? "");
      return scope;
    }
    const asked = codes.get(form.get("code") ?? "");
    const proof = createHash("sha256")
      .update(form.get("code_verifier") ?? "")
      .digest("base64url");
    return asked?.get("code_challenge") === proof ? asked.get("scope") : undefined;
  }

  function authorize(query: URLSearchParams): Response {
    const code = randomUUID();
    codes.set(code, query);
    const outcome = switches.isDenied ? "error=access_denied" : `code=${code}`;
    return Response.redirect(`${query.get("redirect_uri")}?${outcome}&state=${query.get("state")}`);
  }

  const issuer = await listen(async (request) => {
    const { pathname, searchParams, origin } = new URL(request.url);
    seen.issuerHeaders.push(...request.headers.keys());
    if (switches.isIssuerDown) return new Response("", { status: 503 });
    if (pathname === "/authorize") return authorize(searchParams);
    if (pathname === "/register") {
      return Response.json({
        ...((await request.json()) as object),
        client_id: `client-${++seen.registrations}`,
      });
    }
    if (pathname === "/token") {
      const form = new URLSearchParams(await request.text());
      seen.grants.push(String(form.get("grant_type")));
      const scope = scopeGranted(form, request);
      return scope ? issue(scope) : Response.json({ error: "invalid_grant" }, { status: 400 });
    }
    return Response.json({
      issuer: origin,
      authorization_endpoint: `${origin}/authorize`,
      token_endpoint: `${origin}/token`,
      registration_endpoint: `${origin}/register`,
      response_types_supported: ["code"],
      code_challenge_methods_supported: ["S256"],
    });
  });

  const server = await listen((request) => {
    const { pathname, origin } = new URL(request.url);
    if (pathname === "/about")
      return Response.json({ resource: `${origin}/mcp`, authorization_servers: [issuer.origin] });
    const granted = accessTokens.get(request.headers.get("authorization")?.slice("Bearer ".length) ?? "");
    const needed = request.headers.get("mcp-name") === "echo" ? switches.echoNeeds : "read";
    if (granted?.split(" ").includes(needed)) return mcp.fetch(request);
    const error = granted ? "insufficient_scope" : "invalid_token";
    return new Response("", {
      status: granted ? 403 : 401,
      headers: {
        "www-authenticate": `Bearer error="${error}", scope="${needed}", resource_metadata="${origin}/about"`,
      },
    });
  });

  return {
    url: server.url,
    issuer: issuer.origin,
    journal: mcp.journal,
    accessTokens,
    refreshTokens,
    seen,
    switches,
  };
}
