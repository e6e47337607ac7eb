import type { McpServerFactory } from "@modelcontextprotocol/server";
import type { HttpHosting, HttpOptions } from "./http/options.ts";

export { type Caller, callerOf } from "./caller.ts";
export { drainOnSignals } from "./hosting.ts";
export type { HttpMonitor } from "./http/options.ts";
export { hostOnStdio } from "./stdio/stdio.ts";
export type { HttpHosting, HttpOptions };

/** Serves `/mcp` statelessly to old and new clients. Its code loads on first use, so stdio starts sooner. */
export async function hostOnHttp(factory: McpServerFactory, options: HttpOptions): Promise<HttpHosting> {
  const { listen } = await import("./http/listen.ts");
  return listen(factory, options);
}
