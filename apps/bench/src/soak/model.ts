import { AsyncLocalStorage } from "node:async_hooks";
import type { Plugin } from "@elizaos/core";
import { type Errand, toolFor } from "./errands.ts";

export interface SoakModel {
  plugin: Plugin;
  /** Tells the model which errand the prompts of `turn` belong to, since every room speaks at once. */
  during<Result>(errand: Errand, turn: () => Promise<Result>): Promise<Result>;
}

/** A model that plans each errand's call, and then replies with the results as the plugin showed them. */
export function createSoakModel(onPlanned: (errand: Errand) => void): SoakModel {
  const current = new AsyncLocalStorage<Errand>();

  async function answer(_runtime: unknown, { prompt }: { prompt: string }): Promise<string> {
    if (prompt.startsWith("# Task: answer as")) {
      return /^# Results\n(.*)\n\nYour reply/ms.exec(prompt)?.[1] ?? "I was shown no result.";
    }
    const errand = current.getStore();
    if (!errand || !prompt.includes("Generate dialog and actions")) return respond("");
    if (errand.kind === "approve") return respond("<actions>REPLY</actions><text>Very well.</text>");
    onPlanned(errand);
    const call = { server: errand.server, tool: toolFor(errand.kind), arguments: { ticket: errand.ticket } };
    return respond(`<actions>CALL_TOOL</actions><text></text><mcp>${JSON.stringify(call)}</mcp>`);
  }

  return {
    plugin: {
      name: "soak-model",
      description: "A scripted model",
      models: { TEXT_LARGE: answer, TEXT_SMALL: answer },
    },
    during: (errand, turn) => current.run(errand, turn),
  };
}

function respond(fields: string): string {
  return `<response><thought>Scripted</thought>${fields}</response>`;
}
