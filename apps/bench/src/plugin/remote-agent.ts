import type { Launch } from "../support/programs.ts";
import { startWorker, type Worker } from "../support/worker.ts";
import type { PluginName } from "./agent.ts";
import type { AgentApi } from "./agent-process.ts";

export const PEER = "`plugin-mcp`";

export type RemoteAgent = Worker<AgentApi>;

export async function spawnAgent(plugin: PluginName, servers: Record<string, Launch>): Promise<RemoteAgent> {
  const agent = await startWorker<AgentApi>(new URL("agent-process.ts", import.meta.url));
  await agent.boot(plugin, servers);
  return agent;
}
