import { subscribe } from "node:diagnostics_channel";
import { isProxy, type NetworkVariable, proxyUrl } from "../../settings/network.ts";

/**
 * Watches where `fetch` connects from now on, and returns a function that puts it in a sentence. Watching
 * tells the truth, where a second reading of `NO_PROXY` could differ from the library's.
 */
export function watchRoute(network: NetworkVariable[], domain: string): () => string {
  const dialled = new Set<string>();
  subscribe("undici:client:beforeConnect", (message) => {
    dialled.add((message as { connectParams: { host: string } }).connectParams.host);
  });

  return () => {
    const proxy = network.find(isProxy);
    if (!proxy) return "The route is direct: HTTPS_PROXY is not set.";
    if (domain.startsWith("http:")) return "The route is direct, as always for plain HTTP on this machine.";
    const { protocol, host = "" } = proxyUrl(proxy) ?? {};
    const through = `through the proxy ${protocol}//${host}, from ${proxy.place}`;
    if (dialled.has(host)) return `The route is ${through}.`;
    const exempt = network.find(({ name }) => name === "NO_PROXY");
    if (exempt && dialled.size > 0) return `The route is direct, since ${exempt.place} covers this address.`;
    // Bun's `fetch` reports no connections.
    return `The route is ${through}${exempt ? `, unless ${exempt.place} covers this address` : ""}.`;
  };
}
