import "./quiet.ts";
import {
  AgentRuntime,
  type Character,
  type Content,
  type IAgentRuntime,
  type Media,
  type Plugin,
} from "@elizaos/core";
import { openDatabase, SQL_PLUGIN } from "./database.ts";
import { loadPlugins } from "./plugins.ts";
import { converse, newId, type Room } from "./room.ts";

export { newRoom, type Room } from "./room.ts";

const BOOTSTRAP_PLUGIN = "@elizaos/plugin-bootstrap";

export interface AgentOptions {
  /** The names in its `plugins` go to Eliza's own loader. */
  character: Character;
  /** Further plugins, by name or as objects. One of them must supply the language model. */
  plugins: (string | Plugin)[];
}

export interface Agent {
  runtime: IAgentRuntime;
  /** Runs one turn, and resolves to all that the agent sent in it. */
  say(text: string, room: Room, attachments?: Media[]): Promise<Content[]>;
  stop(): Promise<void>;
}

/** Starts a real Eliza runtime, with bootstrap, on a database in memory. Services start in the background. */
export async function startAgent({ character, plugins }: AgentOptions): Promise<Agent> {
  const agentId = character.id ?? newId();
  // The adapter stands in for plugin-sql, which would open a second database on disk.
  const wanted = [BOOTSTRAP_PLUGIN, ...plugins, ...(character.plugins ?? [])].filter((p) => p !== SQL_PLUGIN);
  const runtime = new AgentRuntime({
    agentId,
    character: { ...character, id: agentId },
    plugins: await loadPlugins(wanted),
    adapter: await openDatabase(agentId),
  });
  await runtime.initialize({ skipMigrations: true });
  return { runtime, say: (...message) => converse(runtime, ...message), stop: () => runtime.stop() };
}
