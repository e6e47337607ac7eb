import type { IAgentRuntime, Memory, Provider, State } from "@elizaos/core";

/** The part of core 2.0's pipeline that is used here. */
interface HookedRuntime {
  registerPipelineHook?(hook: {
    id: string;
    phase: "pre_should_respond";
    mutatesPrimary: boolean;
    handler(runtime: IAgentRuntime, context: { message: Memory; state: State }): Promise<void>;
  }): void;
}

/** Core 2.0 gives its first planner prompt only its own providers' text, so this adds `provider`'s. */
export function showToPlanner(runtime: IAgentRuntime, provider: Provider): void {
  (runtime as HookedRuntime).registerPipelineHook?.({
    id: `mcp:${provider.name}`,
    phase: "pre_should_respond",
    mutatesPrimary: true,
    async handler(runtime, { message, state }) {
      const { text } = await provider.get(runtime, message, state);
      const { providers, providerOrder } = state.data;
      if (!text || !providers || !Array.isArray(providerOrder)) return;
      providers[provider.name] = { text };
      providerOrder.push(provider.name);
    },
  });
}
