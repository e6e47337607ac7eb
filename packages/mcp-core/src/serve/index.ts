import type { McpServerFactory } from "@modelcontextprotocol/server";
import type { HttpHosting, HttpOptions } from "./http/options.ts";

export { drainOnSignals } from "./signals.ts";
export { hostOnStdio } from "./stdio.ts";
export type { HttpOptions };

/** Serves `/mcp` statelessly to old and new clients. Its code loads on first use, so stdio starts sooner. */
export async function hostOnHttp(factory: McpServerFactory, options: HttpOptions): Promise<HttpHosting> {
  const { listen } = await import("./http/listen.ts");
  return listen(factory, options);
}
