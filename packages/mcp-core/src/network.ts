import { readFile } from "node:fs/promises";
import { isLoopback } from "./loopback.ts";

type Environment = Readonly<Record<string, string | undefined>>;
type Proxies = Record<"httpProxy" | "httpsProxy" | "noProxy", string>;

/** What Node, Python, curl and their like read to find a proxy and a private certificate authority. */
const NETWORK_VARIABLE =
  /^(?:(?:HTTPS?|ALL|NO)_PROXY|NODE_(?:EXTRA_CA_CERTS|USE_ENV_PROXY|USE_SYSTEM_CA)|SSL_CERT_(?:FILE|DIR)|(?:REQUESTS|CURL)_CA_BUNDLE|UV_NATIVE_TLS)$/i;

/** One for each set of settings, so that connections are reused. */
const routes = new Map<string, Promise<object>>();

/**
 * A `fetch` that follows `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY`, and trusts `NODE_EXTRA_CA_CERTS` even if
 * a `.env` file set it after Node started. Plain HTTP to this machine goes direct.
 */
export async function networkFetch(input: string | URL | Request, init?: RequestInit): Promise<Response> {
  const proxies = proxiesIn(process.env);
  const caFile = process.env.NODE_EXTRA_CA_CERTS;
  const { protocol, hostname } = new URL(input instanceof Request ? input.url : input);
  const isLocal = protocol === "http:" && isLoopback(hostname);
  if (isLocal || !(proxies.httpProxy || proxies.httpsProxy || caFile)) return fetch(input, init);
  const key = JSON.stringify([proxies, caFile]);
  if (!routes.has(key)) routes.set(key, createRoute(proxies, caFile));
  return fetch(input, { ...init, ...(await routes.get(key)) });
}

/** Options for `fetch`. Node's takes the `dispatcher`; Bun's takes `tls`, and finds the proxy by itself. */
async function createRoute(proxies: Proxies, caFile: string | undefined): Promise<object> {
  const addresses = { HTTP_PROXY: proxies.httpProxy, HTTPS_PROXY: proxies.httpsProxy };
  for (const [name, address] of Object.entries(addresses)) {
    if (!address || URL.parse(address)?.hostname.match(/^[\w.:[\]-]+$/)) continue;
    // The address is not quoted, as it may hold a password.
    throw new Error(
      `${name} is not an address such as http://proxy.example.com:3128; in a password, write # as %23 and / as %2F`,
    );
  }
  const [{ EnvHttpProxyAgent }, tls] = await Promise.all([import("undici"), import("node:tls")]);
  // As Node does, go on without a file that cannot be read: most servers do not need it.
  const extra = caFile && (await readFile(caFile, "utf8").catch(() => ""));
  const trust = extra ? { ca: [...(tls.getCACertificates?.() ?? tls.rootCertificates), extra] } : {};
  // Proxies mostly refuse a tunnel for plain HTTP.
  const dispatcher = new EnvHttpProxyAgent({
    ...proxies,
    connect: trust,
    proxyTls: trust,
    proxyTunnel: false,
  });
  return { dispatcher, tls: trust };
}

/** A child's `own` variables, and those that let it reach the network as this process does. */
export function withNetworkVariables(own: Readonly<Record<string, string>> = {}): Record<string, string> {
  const ownNames = new Set(Object.keys(own).map((name) => name.toUpperCase()));
  const inherited = Object.entries(process.env).filter(
    ([name, value]) => value && NETWORK_VARIABLE.test(name) && !ownNames.has(name.toUpperCase()),
  );
  const variables = { ...Object.fromEntries(inherited), ...own } as Record<string, string>;
  const { httpProxy, httpsProxy, noProxy } = proxiesIn(variables);
  return {
    // Node follows a proxy only when told to.
    ...((httpProxy || httpsProxy) && { NODE_USE_ENV_PROXY: "1" }),
    ...(httpProxy && !noProxy && { NO_PROXY: "localhost,127.0.0.1,::1" }),
    ...variables,
  };
}

export function proxiesIn(env: Environment): Proxies {
  const read = (name: string): string => (env[name.toLowerCase()] || env[name] || "").trim();
  // As with curl, `proxy.example.com:3128` is an HTTP proxy.
  const address = (name: string): string => read(name).replace(/^(?!\w+:\/\/)(?=.)/, "http://");
  return { httpProxy: address("HTTP_PROXY"), httpsProxy: address("HTTPS_PROXY"), noProxy: read("NO_PROXY") };
}
