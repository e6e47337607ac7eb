import { discoverOAuthProtectedResourceMetadata } from "@modelcontextprotocol/client";
import { generateKeyPair, type JWTPayload, SignJWT, UnsecuredJWT } from "jose";
import { afterAll, describe, expect, test } from "vitest";
import { host, post } from "../support/hosted.ts";
import { startIssuer } from "../support/issuer.ts";

const bearer = (token: string) => ({ authorization: `Bearer ${token}` });

describe("a shared token", () => {
  test("lets its holder in", async () => {
    const { url } = await host({ token: "shared-token" });
    expect(await post(url, bearer("shared-token"))).toMatchObject({ status: 200 });
  });

  test.each([
    {},
    bearer("shared-toke"),
    bearer("shared-token2"),
    bearer(""),
    { authorization: "Basic shared-token" },
  ])("turns away %o", async (headers) => {
    const refused = await post((await host({ token: "shared-token" })).url, headers);
    expect(refused).toMatchObject({
      status: 401,
      headers: { "www-authenticate": expect.stringMatching(/^Bearer /) },
    });
    expect(refused.body).not.toContain("shared-token");
  });
});

describe("OAuth", async () => {
  const RESOURCE = "https://mcp.example.com/mcp";
  const provider = await startIssuer();
  afterAll(provider.close);
  const stranger = await generateKeyPair("ES256");

  const { issuer, jwksUrl } = provider;
  const oauth = { issuer, jwksUrl, scopes: ["ask"] };
  const now = Math.floor(Date.now() / 1000);
  const valid = {
    iss: issuer,
    sub: "ada",
    aud: RESOURCE,
    exp: now + 3600,
    scope: "openid ask",
    client_id: "editor",
  };
  const sign = (claims: JWTPayload = {}) => provider.sign({ ...valid, ...claims });
  const forge = (key: CryptoKey | Uint8Array, alg: string) =>
    new SignJWT(valid).setProtectedHeader({ alg }).sign(key);
  const call = async (token: string, options = {}) =>
    post((await host({ oauth, publicUrl: RESOURCE, ...options })).url, bearer(token));

  test.each([
    {},
    { scope: undefined, scp: ["ask"] },
    { scope: undefined, scp: "ask read" },
    { aud: ["other", RESOURCE] },
  ])("accepts a token with %o and tells the tool who is calling", async (claims) => {
    expect(await call(await sign(claims))).toMatchObject({
      status: 200,
      body: expect.stringContaining("editor"),
    });
  });

  test.each([
    ["another audience", () => sign({ aud: "https://other.example.com/mcp" })],
    ["no audience", () => sign({ aud: undefined })],
    ["another issuer", () => sign({ iss: "https://other.example.com" })],
    ["a past expiry", () => sign({ exp: now - 60 })],
    ["no subject", () => sign({ sub: undefined })],
    ["a blank subject", () => sign({ sub: " " })],
    ["no expiry", () => sign({ exp: undefined })],
    ["another key's signature", () => forge(stranger.privateKey, "ES256")],
    ["a symmetric signature", async () => forge(await (await fetch(jwksUrl)).bytes(), "HS256")],
    ["no signature", async () => new UnsecuredJWT(valid).encode()],
    ["no structure", async () => "opaque"],
  ])("refuses a token with %s", async (_flaw, make) => {
    expect(await call(await make())).toMatchObject({ status: 401 });
  });

  test("asks for a missing scope", async () => {
    const { status, headers } = await call(await sign({ scope: "openid" }));
    expect(status).toBe(403);
    expect(headers["www-authenticate"]).toMatch(/insufficient_scope.*scope="ask"/);
  });

  test("takes a named audience in place of the URL", async () => {
    const options = { oauth: { ...oauth, audience: "api://mcp" } };
    expect(await call(await sign({ aud: "api://mcp" }), options)).toMatchObject({ status: 200 });
    expect(await call(await sign(), options)).toMatchObject({ status: 401 });
  });

  test("works beside a shared token", async () => {
    expect(await call("shared-token", { token: "shared-token" })).toMatchObject({ status: 200 });
    expect(await call(await sign(), { token: "shared-token" })).toMatchObject({ status: 200 });
  });

  test("does not blame the token when the issuer is down", async () => {
    expect(await call(await sign(), { oauth: { ...oauth, jwksUrl: `${issuer}/down` } })).toMatchObject({
      status: 500,
    });
  });

  test("leads a client from the challenge to the issuer", async () => {
    const { url } = await host({ oauth, publicUrl: RESOURCE });
    expect((await post(url)).headers["www-authenticate"]).toContain(
      'resource_metadata="https://mcp.example.com/.well-known/oauth-protected-resource/mcp"',
    );
    expect(await discoverOAuthProtectedResourceMetadata(url)).toMatchObject({
      resource: RESOURCE,
      authorization_servers: [issuer],
      scopes_supported: ["ask"],
    });
  });
});
