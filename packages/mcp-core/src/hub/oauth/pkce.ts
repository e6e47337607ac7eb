import type { OAuthDiscoveryState } from "@modelcontextprotocol/client";
import type { OAuthConfig } from "../types.ts";

/** Microsoft Entra checks S256, as its manual says, but leaves that out of its metadata. */
const ENTRA_ORIGIN = /^https:\/\/(?:login\.microsoftonline\.(?:com|us)|[\w-]+\.ciamlogin\.com)$/;

/**
 * An issuer without PKCE ignores its parameters, so only the metadata tells, and the SDK objects only to a
 * list that lacks S256. One that has no list is refused too, unless it is known to check PKCE.
 */
export function assertPkce(
  { authorizationServerMetadata: metadata, authorizationServerUrl }: OAuthDiscoveryState,
  { assumePkce }: OAuthConfig,
): void {
  const methods = metadata?.code_challenge_methods_supported;
  const isEntra = [metadata?.authorization_endpoint, metadata?.token_endpoint].every((endpoint = "") =>
    ENTRA_ORIGIN.test(URL.parse(endpoint)?.origin ?? ""),
  );
  if (methods ? methods.includes("S256") : isEntra || assumePkce) return;
  const cure = methods ? "" : '. If its manual says that it checks S256, set "oauth.assumePkce" to true';
  throw new Error(
    `its issuer, ${authorizationServerUrl}, does not declare PKCE (S256 in code_challenge_methods_supported), without which a sign-in can be stolen${cure}`,
  );
}
