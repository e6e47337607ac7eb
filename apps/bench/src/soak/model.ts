import { AsyncLocalStorage } from "node:async_hooks";
import type { Plugin } from "@elizaos/core";
import { isPlanner, plan, tagOf } from "../plugin/planner.ts";
import { type Turn, toolFor } from "./turns.ts";

export interface SoakModel {
  plugin: Plugin;
  /** Tells the model which turn the prompts of `work` belong to, since every room speaks at once. */
  during<Result>(turn: Turn, work: () => Promise<Result>): Promise<Result>;
}

/** A model that plans each turn's call, and then replies with the results as the plugin showed them. */
export function createSoakModel(onPlanned: (turn: Turn) => void): SoakModel {
  const current = new AsyncLocalStorage<Turn>();

  async function answer(_runtime: unknown, { prompt }: { prompt: string }): Promise<string> {
    if (prompt.startsWith("# Task: answer as")) {
      return /^# Result[^\n]*\n(.*)\n\nYour reply/ms.exec(prompt)?.[1] ?? "I was shown no result.";
    }
    const turn = current.getStore();
    if (!turn || !isPlanner(prompt)) return plan("");
    if (turn.kind === "approve") return plan("REPLY", "", "Very well.");
    onPlanned(turn);
    const call = { server: turn.server, tool: toolFor(turn.kind), arguments: { ticket: turn.ticket } };
    return plan("CALL_TOOL", tagOf(call));
  }

  return {
    plugin: {
      name: "soak-model",
      description: "A scripted model",
      models: { TEXT_LARGE: answer, TEXT_SMALL: answer },
    },
    during: (turn, work) => current.run(turn, work),
  };
}
