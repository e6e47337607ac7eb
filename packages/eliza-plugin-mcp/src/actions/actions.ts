import type { Action } from "@elizaos/core";
import { Catalogue } from "../prompts/catalogue.ts";
import type { CallKind } from "../storage/records.ts";
import { turnOf } from "../turn/turn.ts";
import { handlerFor } from "./handle.ts";

function defineAction(kind: CallKind, about: Pick<Action, "name" | "description" | "similes">): Action {
  return {
    ...about,
    // Core 2.0 would otherwise plan again, and reply a second time.
    suppressPostActionContinuation: true,
    // This only decides what the planner is shown. The host runs any action that a model names.
    async validate(runtime, message) {
      const turn = await turnOf(runtime, message).catch(() => undefined);
      return turn !== undefined && new Catalogue(turn.service, message.entityId, []).offers(kind);
    },
    handler: handlerFor(about.name, kind),
  };
}

function similesOf(verbs: readonly string[], noun: string): string[] {
  return verbs.flatMap((verb) => [`${verb}_${noun}`, `${verb}_MCP_${noun}`]);
}

export const actions: Action[] = [
  defineAction("tool", {
    name: "CALL_TOOL",
    description: "Uses or finds MCP tools, then replies with the result.",
    similes: ["CALL_MCP_TOOL", ...similesOf(["USE", "EXECUTE", "RUN", "INVOKE"], "TOOL")],
  }),
  defineAction("resource", {
    name: "READ_RESOURCE",
    description:
      'Reads an MCP resource. If you know its URI, give {"server":"…","resource":"URI"} as for a tool.',
    similes: ["READ_MCP_RESOURCE", ...similesOf(["GET", "FETCH", "ACCESS"], "RESOURCE")],
  }),
  defineAction("prompt", {
    name: "GET_PROMPT",
    description: "Fetches and uses a prompt template of an MCP server.",
    similes: ["GET_MCP_PROMPT", "USE_MCP_PROMPT"],
  }),
];
