import type { Plugin } from "@elizaos/core";
import { onTestFinished } from "vitest";
import { McpService } from "../../src/eliza/service/mcp-service.ts";
import { type Core, createRuntime } from "./runtimes.ts";

/** A real runtime with the service alone, and all that the service logs. Does not wait for the service. */
export async function launch(mcp: unknown, settings: Record<string, unknown> = {}, core: Core = "1.7") {
  const logs: string[] = [];
  const plugin: Plugin = {
    name: "mcp",
    description: "The service alone",
    services: [McpService as never],
    async init(_config, { logger }) {
      for (const level of ["debug", "info", "warn", "error"] as const) {
        logger[level] = (line: unknown) => void (typeof line === "string" && logs.push(`${level} ${line}`));
      }
    },
  };
  const { runtime } = await createRuntime(core, {
    plugins: [plugin],
    settings: { ...settings, mcp },
    answer: async () => "",
  });
  onTestFinished(() => runtime.stop());
  return { runtime, logs };
}

export async function startService(...options: Parameters<typeof launch>) {
  const { runtime, logs } = await launch(...options);
  const service = (await runtime.getServiceLoadPromise("mcp" as never)) as unknown as McpService;
  await service.waitForInitialization();
  return {
    runtime,
    logs,
    service,
    servers: Object.fromEntries(service.getServers().map((server) => [server.name, server])),
  };
}

/** What listing-server.ts saw of a call. */
export async function probe(service: McpService, server: string, tool = "probe", args = {}) {
  const { structuredContent } = await service.callTool(server, tool, args);
  return structuredContent as {
    args: object;
    argv: string[];
    env: Record<string, string>;
    cwd: string;
    pid: number;
  };
}

export const namesOf = (items: readonly { name: string }[] = []) => items.map(({ name }) => name);

/** For tests that do not depend on the core: 2.0 keeps its data in memory, and so starts at once. */
export const startInMemory = (mcp: unknown, settings = {}) => startService(mcp, settings, "2.0");
