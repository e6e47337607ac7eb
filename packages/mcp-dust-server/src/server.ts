import { McpServer } from "@modelcontextprotocol/server";
import type { DustServerOptions } from "./options.ts";

export { DEFAULT_TOOLSETS, type DustServerOptions, TOOLSETS, type Toolset } from "./options.ts";

/** The factory that `serveStdio` and `createMcpHandler` take. Over HTTP it runs on every request. */
export function createDustServerFactory(options: DustServerOptions): () => McpServer {
  return () => new McpServer({ name: options.name, version: options.version });
}
