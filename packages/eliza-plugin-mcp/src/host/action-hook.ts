import type { Action, Content, IAgentRuntime } from "@elizaos/core";
import { begunTurnOf, type Turn } from "../turn/turn.ts";
import { isForPlugin } from "./plan.ts";
import { freeSimiles } from "./similes.ts";
import { isMultiStep } from "./state.ts";

const ONLY_TALK = /^(REPLY|IGNORE|NONE)$/i;

/** Core 1.7 has no hook before or after a turn's actions, so this wraps the method that runs them. */
export function hookActions(runtime: IAgentRuntime, actions: readonly Action[]): void {
  const processActions = runtime.processActions.bind(runtime);
  runtime.processActions = async (message, responses, ...rest) => {
    const turn = await begunTurnOf(runtime, message);
    const plan = responses[0]?.content;
    if (turn && plan && !isMultiStep(responses)) mendActions(turn, plan, actions);
    await processActions(message, responses, ...rest);
    if (turn) showStepText(turn);
  };
}

/** A valid tag runs whatever was named. A REPLY beside it would cost a model call and guess at the result. */
function mendActions(turn: Turn, plan: Content, actions: readonly Action[]): void {
  const ownNames = new Set(actions.flatMap((action) => [action.name, ...freeSimiles(turn.runtime, action)]));
  const named = plan.actions ?? [];
  const namesOwn = named.some((name) => ownNames.has(name.toUpperCase()));
  // An answer needs no action, and the agent may keep silent on a bystander's.
  const isIgnoredAnswer = turn.isAnswer && named.includes("IGNORE");
  if (isIgnoredAnswer || !(namesOwn || isForPlugin(turn, plan))) return;
  plan.actions = [...named.filter((name) => !ONLY_TALK.test(name)), ...(namesOwn ? [] : ["CALL_TOOL"])];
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
