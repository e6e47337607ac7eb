import type { RunningServer, ServeOptions } from "../running-server.ts";

export interface OAuthOptions {
  /** Compared with a token's `iss`, character for character. */
  issuer: string;
  jwksUrl: string;
  /** What a token's `aud` must hold. Defaults to the endpoint's public URL. */
  audience?: string;
  /** A token needs all of them. */
  scopes: readonly string[];
}

/** What an operator sees of the server. */
export interface HttpMonitor {
  /** Answers `/readyz`, which needs no token. */
  isReady(): Promise<boolean>;
  /** Answers `/metrics`, which needs the same token as the endpoint. */
  metrics(): Promise<Response>;
  /** Hears of each POST that got an HTTP error. */
  onRefusal(status: number): void;
}

export interface HttpOptions extends ServeOptions {
  host: string;
  /** 0 takes any free port. */
  port: number;
  /** The endpoint as clients address it, when a proxy stands in between. */
  publicUrl?: string;
  /** Further names that may stand in a Host or Origin header. */
  allowedHosts: readonly string[];
  /** A caller needs this token or one that `oauth` accepts. With neither, only loopback is served. */
  token?: string;
  oauth?: OAuthOptions;
  monitor: HttpMonitor;
  /** What the operator calls these options, for messages that say what to change. */
  settingNames: Record<"host" | "port" | "allowedHosts" | "token" | "oauth", string>;
}

export interface RunningHttpServer extends RunningServer {
  /** The endpoint on the address that was bound. */
  url: URL;
}
