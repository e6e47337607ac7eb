import * as z from "zod";
import { type Agents, createAgents } from "./agents/agents.ts";
import { type Apps, createApps } from "./apps/apps.ts";
import { type Conversations, createConversations } from "./conversations/conversations.ts";
import { createFiles, type Files } from "./files/files.ts";
import { createTransport } from "./http/transport.ts";
import { createKnowledge, type Knowledge } from "./knowledge/knowledge.ts";
import { createSourceDirectory } from "./knowledge/sources.ts";
import { type CallOptions, type DustClientOptions, resolveOptions } from "./options.ts";
import { askOnce, createRuns, type Runs, streamNewRun } from "./runs/runs.ts";
import type { Answer, AskOptions, RunEvent } from "./runs/types.ts";

export interface DustClient {
  /**
   * Asks an agent, and resolves when its run ends or waits for a person. A run that fails resolves too,
   * with the status `failed`. Aborting cancels the run.
   */
  ask(options: AskOptions): Promise<Answer>;
  /** The same run as events, from `started` to `end`. After `started`, aborting leaves the run going. */
  stream(options: AskOptions): AsyncGenerator<RunEvent, void>;
  /** Checks the address, the key and the workspace with Dust's cheapest request. */
  verify(options?: CallOptions): Promise<void>;
  agents: Agents;
  conversations: Conversations;
  runs: Runs;
  files: Files;
  knowledge: Knowledge;
  apps: Apps;
}

/**
 * Makes no request by itself.
 *
 * @example
 * const dust = createDustClient({ workspaceId, apiKey, region: "eu" });
 * const { text, citations } = await dust.ask({ agent: "SystemsThinking", query: "Where is our bottleneck?" });
 */
export function createDustClient(options: DustClientOptions): DustClient {
  const http = createTransport(resolveOptions(options));
  const agents = createAgents(http);
  const files = createFiles(http);
  const conversations = createConversations(http, files);
  const runs = createRuns(http, agents, conversations, files);
  const directory = createSourceDirectory(http);
  return {
    ask: (ask) => askOnce(http, runs, ask),
    stream: (ask) => streamNewRun(http, runs, ask),
    async verify({ signal } = {}) {
      await http.json({ path: "exists", signal }, z.object({ exists: z.boolean() }));
    },
    agents,
    conversations,
    runs,
    files,
    knowledge: createKnowledge(http, directory),
    apps: createApps(http, directory),
  };
}
