/** One Eliza agent with one of the two plugins. Whatever is timed here is timed inside the agent's process. */
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { type Agent, newRoom, startAgent } from "@dustbridge/eliza-demo/agent";
import type { McpService } from "@dustbridge/eliza-plugin-mcp";
import type { Memory, Plugin, State, UUID } from "@elizaos/core";
import type { Launch } from "../support/programs.ts";
import { timed } from "../support/sampling.ts";
import { waitFor } from "../support/waiting.ts";
import { serveParent } from "../support/worker.ts";
import { type Model, type PluginName, scriptedModel, type Task, type Usage } from "./scripted-model.ts";

const PACKAGES = { ours: "@dustbridge/eliza-plugin-mcp", peer: "@elizaos/plugin-mcp" };
const EMBEDDING: number[] = Array(384).fill(0.05);

export interface TurnResult extends Usage {
  ms: number;
}

let agent: Agent;
let pluginName: PluginName;
let plugin: Plugin;
let model: Model;
let room = newRoom();

/** The methods that are used on the peer's service have the same shape there. */
const service = (): Promise<McpService> =>
  waitFor("the MCP service", () => agent.runtime.getService("mcp") as McpService | null);

async function provide(text: string): Promise<{ ms: number; text: string }> {
  const { id: roomId, person: entityId } = room;
  const message: Memory = { id: randomUUID() as UUID, entityId, roomId, content: { text } };
  const state: State = { values: {}, data: {}, text: "" };
  const provider = plugin.providers?.find(({ name }) => name === "MCP_SERVERS");
  assert(provider, "The plugin has no MCP_SERVERS provider.");
  const { ms, value } = await timed(() => provider.get(agent.runtime, message, state));
  return { ms, text: value.text ?? "" };
}

const api = {
  /** Boots the host and loads the plugin's code, but leaves it unregistered. */
  async boot(name: PluginName, launches: Record<string, Launch>): Promise<void> {
    const entries = Object.entries(launches).map(([key, launch]) => [key, { type: "stdio", ...launch }]);
    const settings = { mcp: { servers: Object.fromEntries(entries) } };
    const answer = (_runtime: unknown, { prompt }: { prompt: string }): Promise<string> =>
      model.answer(prompt);
    // The peer's tool calls fail without an embedding model. This one is free, and is not counted.
    const models = { TEXT_LARGE: answer, TEXT_SMALL: answer, TEXT_EMBEDDING: async () => EMBEDDING };
    agent = await startAgent({
      character: {
        name: "Assistant",
        bio: ["Helps a team with its work."],
        system: "Answer briefly.",
        settings,
      },
      plugins: [{ name: "model", description: "Scripted", models }],
    });
    pluginName = name;
    plugin = (await import(PACKAGES[name])).default;
  },

  /** Registers the plugin, and resolves to the number of tools once every server has been tried. */
  async connect(): Promise<number> {
    await agent.runtime.registerPlugin(plugin);
    const mcp = await service();
    await mcp.waitForInitialization();
    return mcp.getServers().flatMap(({ tools }) => tools ?? []).length;
  },

  /** Registers the plugin, and times it until each of these servers has answered a call to `tool`. */
  async timeUntilUsable(servers: string[], tool: string): Promise<number> {
    const start = performance.now();
    await agent.runtime.registerPlugin(plugin);
    const mcp = await service();
    const connected = (): string[] =>
      mcp.getServers().flatMap((s) => (s.status === "connected" ? s.name : []));
    await waitFor("the servers to connect", () => connected().length === servers.length);
    const results = await Promise.all(servers.map((server) => mcp.callTool(server, tool, {})));
    assert(
      results.every(({ isError, content }) => !isError && content.length > 0),
      `${tool} failed.`,
    );
    return performance.now() - start;
  },

  async turn(task: Task, { isDelayed = false, inSameRoom = false } = {}): Promise<TurnResult> {
    model = scriptedModel(pluginName, task, isDelayed);
    if (!inSameRoom) room = newRoom();
    const { ms, value: replies } = await timed(() => agent.say(task.message, room));
    const said = replies.map(({ text }) => text).join("\n");
    assert(
      said.includes(task.expected),
      `"${task.message.slice(0, 200)}" got the reply "${said.slice(0, 500)}".`,
    );
    return { ms, ...model.usage };
  },

  provide,

  /** The longest stall from starting a server until its tools have been ranked for a first message. */
  async stallWhileAdding(
    key: string,
    launch: Launch,
    message: string,
  ): Promise<{ ms: number; text: string }> {
    const mcp = await service();
    const delays = monitorEventLoopDelay({ resolution: 1 });
    delays.enable();
    await mcp.addServer(key, { ...launch });
    await mcp.searchTools(message);
    const { text } = await provide(message);
    // A stall is recorded by the timer that follows it.
    await sleep(10);
    delays.disable();
    return { ms: delays.max / 1e6, text };
  },
};

export type AgentApi = typeof api;

serveParent(api, () => agent?.stop());
