import type { Evaluator } from "@elizaos/core";
import { turnOf } from "../turn/turn.ts";
import { endTurn } from "./end-turn.ts";
import { spokenText } from "./state.ts";

/**
 * Ends every turn, whatever the planner chose and even if the agent kept silent. So an answer takes effect
 * without any model's help, and multi-step mode, which drops an action's messages, can still ask and attach.
 */
export const replyEvaluator: Evaluator = {
  name: "MCP_REPLIES",
  description: "Acts on a person's answer to a waiting MCP request",
  alwaysRun: true,
  examples: [],

  async validate(runtime, message) {
    const turn = await turnOf(runtime, message).catch(() => undefined);
    if (!turn) return false;
    const { room, outbox, isAnswer } = turn;
    return isAnswer || room.waiting !== undefined || outbox.texts.length + outbox.media.length > 0;
  },

  async handler(runtime, message, _state, _options, callback, responses) {
    const turn = await turnOf(runtime, message);
    if (turn) await endTurn(turn, callback, spokenText(responses));
  },
};
