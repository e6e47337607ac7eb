import { validateHeaderValue } from "node:http";
import type { OAuthConfig, RemoteServerConfig } from "../types.ts";
import { ConfigError } from "./config-error.ts";
import type { Entry } from "./entry-schema.ts";
import { type Expand, expandValues } from "./variables.ts";

export function remoteConfig(entry: Entry, expand: Expand, path: string): RemoteServerConfig {
  const url = expand(entry.url ?? "", "url").trim();
  if (!/^https?:$/.test(URL.parse(url)?.protocol ?? "")) {
    throw new ConfigError(`${path}.url: expected an address that starts with https:// or http://.`);
  }
  return {
    url,
    // Hosts disagree on what `http` means, so every type but `sse` tries both.
    transport: entry.type === "sse" ? "sse" : "auto",
    headers: checkHeaders(expandValues(entry.headers, "headers", expand), path),
    oauth: entry.oauth && oauthConfig(entry.oauth, expand, path),
  };
}

/** Of names that differ only in case, the last wins. */
function checkHeaders(written: Record<string, string>, path: string): Record<string, string> {
  const headers = new Headers();
  for (const [name, value] of Object.entries(written)) {
    try {
      headers.set(name, value);
      validateHeaderValue(name, value.trim());
    } catch {
      // Both errors, and a name that is really a whole header, may hold the secret.
      throw new ConfigError(
        `${path}.headers.${name.split(/[\s:]/, 1)}: has a line break or another character that a header cannot hold. Remove it.`,
      );
    }
  }
  return Object.fromEntries(headers);
}

function oauthConfig(written: OAuthConfig, expand: Expand, path: string): OAuthConfig {
  const oauth = { ...written };
  for (const key of ["clientId", "clientSecret", "scope", "issuer", "clientMetadataUrl"] as const) {
    oauth[key] = expand(written[key] ?? "", `oauth.${key}`) || undefined;
  }
  if (oauth.issuer && !URL.canParse(oauth.issuer)) {
    throw new ConfigError(`${path}.oauth.issuer: expected an address, such as https://login.example.com.`);
  }
  if (oauth.grant === "client_credentials" && !(oauth.clientId && oauth.clientSecret)) {
    throw new ConfigError(`${path}.oauth: the client_credentials grant needs "clientId" and "clientSecret".`);
  }
  return oauth;
}
