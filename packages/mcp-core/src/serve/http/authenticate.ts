import { createHash, timingSafeEqual } from "node:crypto";
import {
  type AuthInfo,
  bearerAuthChallengeResponse,
  getOAuthProtectedResourceMetadataUrl,
  OAuthError,
  OAuthErrorCode,
  type OAuthTokenVerifier,
  verifyBearerToken,
} from "@modelcontextprotocol/server";
import { STATIC_TOKEN_CALLER } from "../caller.ts";
import { createJwtVerifier } from "./jwt.ts";
import type { HttpOptions } from "./options.ts";

/** Gives the caller's identity, or the response that turns them away. */
export type Authenticate = (authorization: string | undefined) => Promise<AuthInfo | Response>;

/** Digests are of one length, so the time taken tells nothing of the token, not even how long it is. */
function isSameToken(offered: string, expected: string): boolean {
  const digest = (token: string): Buffer => createHash("sha256").update(token).digest();
  return timingSafeEqual(digest(offered), digest(expected));
}

export function createAuthenticator(options: HttpOptions, resource: URL): Authenticate | undefined {
  const { token: staticToken, oauth, logger, settingNames } = options;
  if (!staticToken && !oauth) return undefined;

  const requiredScopes = [...(oauth?.scopes ?? [])];
  const verifyJwt =
    oauth && createJwtVerifier({ ...oauth, audience: oauth.audience ?? resource.href }, logger);
  const verifier: OAuthTokenVerifier = {
    async verifyAccessToken(token) {
      if (staticToken && isSameToken(token, staticToken)) {
        const extra = { caller: STATIC_TOKEN_CALLER };
        return { token, clientId: "static-token", scopes: requiredScopes, expiresAt: Infinity, extra };
      }
      if (verifyJwt) return verifyJwt(token);
      throw new OAuthError(
        OAuthErrorCode.InvalidToken,
        `The token is not the server's ${settingNames.token}`,
      );
    },
  };
  const challenge = {
    requiredScopes,
    resourceMetadataUrl: oauth && getOAuthProtectedResourceMetadataUrl(resource),
  };
  return (authorization) =>
    verifyBearerToken(authorization, { verifier, ...challenge }).catch((error: unknown) =>
      bearerAuthChallengeResponse(error, challenge),
    );
}
