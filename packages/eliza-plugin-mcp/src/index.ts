import type { Plugin, Service } from "@elizaos/core";
import { actions } from "./actions/actions.ts";
import { noteCharacter } from "./eliza/service/character.ts";
import { watchForEarlyStop } from "./eliza/service/early-stop.ts";
import { McpService as McpServiceClass } from "./eliza/service/mcp-service.ts";
import { hookActions } from "./host/action-hook.ts";
import { hookMessages } from "./host/message-hook.ts";
import { showToPlanner } from "./host/planner-hook.ts";
import { replyEvaluator } from "./host/reply-evaluator.ts";
import { providers, serversProvider } from "./providers/providers.ts";

export type { ProviderData, ServerInfo } from "./eliza/service/peer-shapes.ts";
export type { ReplyFlags } from "./host/deliver.ts";
export { MCP_TOOL_PROGRESS, type ToolProgress } from "./turn/perform.ts";

export const McpService = McpServiceClass;
/** `getService` wants a `Service`, which the class cannot extend without importing core at run time. */
export type McpService = McpServiceClass & Service;

declare module "@elizaos/core" {
  interface ServiceTypeRegistry {
    MCP: "mcp";
  }
}

const mcpPlugin: Plugin = {
  name: "mcp",
  description: "Gives an agent the tools, resources and prompts of MCP servers",
  services: [McpService as unknown as typeof Service],
  actions,
  providers,
  evaluators: [replyEvaluator],
  async init(_config, runtime) {
    noteCharacter(runtime);
    watchForEarlyStop(runtime);
    showToPlanner(runtime, serversProvider);
    hookActions(runtime, actions);
    // The message service is made after the plugins, and `initialize` waits for this function.
    void runtime.initPromise.then(() => hookMessages(runtime, actions));
  },
};

export default mcpPlugin;
