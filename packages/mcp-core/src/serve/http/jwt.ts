import { type AuthInfo, OAuthError, OAuthErrorCode } from "@modelcontextprotocol/server";
import {
  createRemoteJWKSet,
  customFetch,
  errors,
  type JWTPayload,
  type JWTVerifyGetKey,
  jwtVerify,
} from "jose";
import { messageOf, rootCauseOf } from "../../errors.ts";
import type { Logger } from "../../logging.ts";
import { networkFetch } from "../../network.ts";
import type { Caller } from "../caller.ts";
import type { OAuthOptions } from "./options.ts";

/** Most issuers write `scope`; Entra ID and Okta write `scp`, as text and as a list. */
function scopesOf({ scope, scp }: JWTPayload): string[] {
  return [scope, scp].flat().flatMap((claim) => (typeof claim === "string" ? claim.split(" ") : []));
}

function textOf(...claims: unknown[]): string | undefined {
  return (
    claims
      .filter((claim) => typeof claim === "string")
      .join(" ")
      .trim() || undefined
  );
}

function callerIn({ iss, sub, preferred_username, name, given_name, family_name }: JWTPayload): Caller {
  if (typeof sub !== "string" || sub.trim() === "") {
    throw new OAuthError(OAuthErrorCode.InvalidToken, "The token has no sub claim to say who is calling");
  }
  const fullName = textOf(name) ?? textOf(given_name, family_name);
  return { issuer: iss, subject: sub, username: textOf(preferred_username), fullName };
}

/** An issuer that is down is our fault, not the token's: a 401 would make every client sign in again. */
function createKeyLookup(jwksUrl: string, logger: Logger): JWTVerifyGetKey {
  const keys = createRemoteJWKSet(new URL(jwksUrl), { [customFetch]: networkFetch });
  const tokenFaults = [errors.JWKSNoMatchingKey, errors.JWKSMultipleMatchingKeys, errors.JOSENotSupported];
  return (header, token) =>
    keys(header, token).catch((error: unknown) => {
      if (tokenFaults.some((fault) => error instanceof fault)) throw error;
      logger.error(`Cannot read the issuer's keys at ${jwksUrl}: ${messageOf(rootCauseOf(error))}`);
      throw new OAuthError(
        OAuthErrorCode.ServerError,
        "The issuer's keys cannot be read. Try again shortly.",
      );
    });
}

export function createJwtVerifier(
  { issuer, audience, jwksUrl }: OAuthOptions & { audience: string },
  logger: Logger,
): (token: string) => Promise<AuthInfo> {
  const keys = createKeyLookup(jwksUrl, logger);
  return async (token) => {
    const { payload } = await jwtVerify(token, keys, { issuer, audience }).catch((error: unknown) => {
      throw error instanceof OAuthError
        ? error
        : new OAuthError(OAuthErrorCode.InvalidToken, messageOf(error));
    });
    return {
      token,
      clientId: String(payload.client_id ?? payload.azp ?? payload.sub),
      scopes: scopesOf(payload),
      expiresAt: payload.exp,
      extra: { caller: callerIn(payload) },
    };
  };
}
