import { randomUUID } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Agent, startAgent } from "@dustbridge/eliza-demo/agent";
import type { McpService } from "@dustbridge/eliza-plugin-mcp";
import type { Media, Plugin } from "@elizaos/core";
import type { Launch } from "../support/programs.ts";
import { waitFor } from "../support/waiting.ts";

const PACKAGES = { ours: "@dustbridge/eliza-plugin-mcp", peer: "@elizaos/plugin-mcp" };
export type PluginName = keyof typeof PACKAGES;

export interface AgentSetup {
  system: string;
  servers: Record<string, Launch>;
  /** For what Eliza and the plugin store. */
  folder: string;
  /** Stands for the agent's text and image models. */
  ask(prompt: string, imageUrl?: string): Promise<string>;
}

/** Starts Eliza and loads the plugin's code, but leaves it unregistered. */
export async function bootAgent(
  name: PluginName,
  { system, servers, folder, ask }: AgentSetup,
): Promise<Agent> {
  process.env.ELIZA_DATA_DIR = join(folder, ".eliza");
  const entries = Object.entries(servers).map(([key, launch]) => [key, { type: "stdio", ...launch }]);
  const write = (_runtime: unknown, { prompt }: { prompt: string }): Promise<string> => ask(prompt);
  const models: Plugin["models"] = {
    TEXT_LARGE: write,
    TEXT_SMALL: write,
    async IMAGE_DESCRIPTION(_runtime, image) {
      const { imageUrl, prompt } = typeof image === "string" ? { imageUrl: image, prompt: undefined } : image;
      return { title: "Image", description: await ask(prompt ?? "Describe the image.", imageUrl) };
    },
    // The peer's calls fail without an embedding model. This one is free, and is not counted.
    ...(name === "peer" && { TEXT_EMBEDDING: async () => Array(384).fill(0.05) }),
  };
  const settings = { mcp: { servers: Object.fromEntries(entries) } };
  const agent = await startAgent({
    character: { name: "Assistant", bio: ["Helps a team with its work."], system, settings },
    plugins: [{ name: "model", description: "The model under test", models }],
  });
  // Eliza's reflection would add model calls that have nothing to do with either plugin.
  agent.runtime.evaluators.length = 0;
  await import(PACKAGES[name]);
  return agent;
}

/** The methods that are used on the peer's service have the same shape there. */
export async function registerPlugin({ runtime }: Agent, name: PluginName): Promise<McpService> {
  await runtime.registerPlugin((await import(PACKAGES[name])).default);
  return waitFor("the MCP service", () => runtime.getService("mcp") as McpService | null);
}

/** Registers the plugin, and waits until every server has been tried. */
export async function connectPlugin(agent: Agent, name: PluginName): Promise<McpService> {
  const service = await registerPlugin(agent, name);
  await service.waitForInitialization();
  return service;
}

/** Stores a file as the web chat does, which tells the agent nothing but its address. */
export async function upload(
  { name, text }: { name: string; text: string },
  channel: string,
): Promise<Media> {
  const folder = join(process.env.ELIZA_DATA_DIR ?? "", "data/uploads/channels", channel);
  const stored = `${Date.now()}-123456789-${name}`;
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, stored), text);
  return { id: randomUUID(), url: `/media/uploads/channels/${channel}/${stored}` };
}
