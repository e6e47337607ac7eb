import type { Action, IAgentRuntime } from "@elizaos/core";
import { foldActionName as fold } from "./state.ts";

/** The similes that no real action's name takes. The host matches names in part, too. */
export function freeSimiles(runtime: IAgentRuntime, { name: own, similes = [] }: Action): string[] {
  const names = runtime.actions.filter(({ name }) => name !== own).map(({ name }) => fold(name));
  return similes.filter(
    (simile) => !names.some((name) => name.includes(fold(simile)) || fold(simile).includes(name)),
  );
}

/** Core 2.0 lets a simile hide the name of any action that was registered later. */
export function giveUpTakenSimiles(runtime: IAgentRuntime, actions: readonly Action[]): void {
  runtime.actions.forEach((registered, at) => {
    const own = actions.find(({ handler }) => handler === registered.handler);
    // A copy, since all agents of a process share the plugin's actions.
    if (own) runtime.actions[at] = { ...registered, similes: freeSimiles(runtime, own) };
  });
}
