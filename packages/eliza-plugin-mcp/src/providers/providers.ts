import { messageOf } from "@dustbridge/mcp-core/errors";
import type { Query } from "@dustbridge/mcp-core/hub";
import { isRecord } from "@dustbridge/mcp-core/json";
import type { Provider, ProviderResult, State } from "@elizaos/core";
import { earlierLines } from "../host/state.ts";
import { Catalogue } from "../prompts/catalogue.ts";
import { queryOf } from "../prompts/conversation.ts";
import { onDemandText, plannerText, STATUS } from "../prompts/planner-text.ts";
import { type Turn, turnOf } from "../turn/turn.ts";

interface View {
  turn: Turn;
  state: State | undefined;
  catalogue: Catalogue;
  query: Query;
}

/** A provider that throws ends the host's turn, so these go silent instead. They never wait for a server. */
function getter(provide: (view: View) => ProviderResult): Provider["get"] {
  return async (runtime, message, state) => {
    try {
      const turn = await turnOf(runtime, message);
      const catalogue = turn && new Catalogue(turn.service, message.entityId, turn.room.recent);
      if (!turn || !catalogue?.servers.length) return { text: "" };
      const query = queryOf(message.content.text ?? "", earlierLines(message, state));
      return provide({ turn, state, catalogue, query });
    } catch (error) {
      runtime.logger.error(`[MCP] ${messageOf(error)}`);
      return { text: "" };
    }
  };
}

export const serversProvider: Provider = {
  name: "MCP_SERVERS",
  description: "The MCP tools that best fit the conversation",
  get: getter(({ turn, state, catalogue, query }) => {
    const status = turn.isAnswer ? STATUS.answered : turn.room.waiting && STATUS.waiting;
    const isMultiStep = /^(true|yes|y|t|1|on|enable)$/i.test(
      String(turn.runtime.getSetting("USE_MULTI_STEP")),
    );
    const text = [plannerText(catalogue, query, isMultiStep ? "parameters" : "tag"), status]
      .filter(Boolean)
      .join("\n");
    // Multi-step prompts have no place for providers' text, so there it follows the list of actions.
    const values = state?.data?.providers?.ACTIONS?.values;
    const listed = isMultiStep && isRecord(values) && values.actionsWithParams;
    return { text, ...(listed ? { values: { actionsWithParams: `${listed}\n${text}` } } : {}) };
  }),
};

export const providers: Provider[] = [
  serversProvider,
  {
    name: "MCP_RESOURCES",
    description: "Lists MCP resources",
    dynamic: true,
    get: getter(({ catalogue, query }) => ({ text: onDemandText(catalogue, "resource", [query]) })),
  },
  {
    name: "MCP_PROMPTS",
    description: "Lists MCP prompts",
    dynamic: true,
    get: getter(({ catalogue, query }) => ({ text: onDemandText(catalogue, "prompt", [query]) })),
  },
];
