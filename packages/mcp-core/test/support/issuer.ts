import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { exportJWK, generateKeyPair, type JWTPayload, SignJWT } from "jose";

const AUDIENCE = "api://mcp";

/** An OAuth issuer on loopback. `env` makes a server trust it, and `sign` gives a token that such a server takes. */
export async function startIssuer() {
  const { publicKey, privateKey } = await generateKeyPair("ES256");
  const keys = JSON.stringify({ keys: [await exportJWK(publicKey)] });
  const server = createServer((request, response) =>
    request.url === "/jwks" ? response.end(keys) : response.writeHead(503).end(),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const jwksUrl = `${issuer}/jwks`;
  const usual = { iss: issuer, aud: AUDIENCE, exp: Math.floor(Date.now() / 1000) + 24 * 3600 };

  return {
    issuer,
    jwksUrl,
    env: { MCP_OAUTH_ISSUER: issuer, MCP_OAUTH_JWKS_URL: jwksUrl, MCP_OAUTH_AUDIENCE: AUDIENCE },
    sign: (claims: JWTPayload) =>
      new SignJWT({ ...usual, ...claims }).setProtectedHeader({ alg: "ES256" }).sign(privateKey),
    close: () => void server.close().closeAllConnections(),
  };
}
