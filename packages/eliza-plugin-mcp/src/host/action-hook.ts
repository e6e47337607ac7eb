import type { IAgentRuntime } from "@elizaos/core";
import { begunTurnOf, type Turn } from "../turn/turn.ts";

export function hookActions(runtime: IAgentRuntime): void {
  const process = runtime.processActions.bind(runtime);
  runtime.processActions = async (message, responses, ...rest) => {
    await process(message, responses, ...rest);
    const turn = await begunTurnOf(runtime, message);
    if (turn) showStepText(turn);
  };
}

/**
 * The host stores an action's text and replays it to everyone in the room's later turns. Multi-step mode
 * reads the text back only afterwards, so what is put in now reaches this turn's prompts and no others.
 */
function showStepText(turn: Turn): void {
  const { runtime, message, stepText } = turn;
  turn.stepText = undefined;
  const results = message.id && stepText ? runtime.getActionResults(message.id) : [];
  if (results[0]) results[0] = { ...results[0], text: stepText };
}
