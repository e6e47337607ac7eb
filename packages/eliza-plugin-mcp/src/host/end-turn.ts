import type { Content, HandlerCallback } from "@elizaos/core";
import { mentionWaiting } from "../turn/asking.ts";
import { finishChain, reportChain } from "../turn/loop.ts";
import { settle } from "../turn/settle.ts";
import { runSinglePass } from "../turn/single-pass.ts";
import { newChain, type Turn } from "../turn/turn.ts";
import { attempt, deliver } from "./deliver.ts";
import { plannerTags } from "./plan.ts";
import { earlierLines, stateOf } from "./state.ts";

/** Does what the turn still owes, and nothing if called again. `said` is the agent's reply, if it chose to give one. */
export async function endTurn(
  turn: Turn,
  callback: HandlerCallback | undefined,
  said?: string,
): Promise<void> {
  await attempt(turn, async () => {
    const settled = await settle(turn);
    if (settled)
      await finishChain(turn, settled.chain, earlierLines(turn.message, stateOf(turn)), settled.end);
    else if (said !== undefined) await mentionWaiting(turn, said);
  });
  await deliver(turn, callback, "CALL_TOOL");
}

/** For a multi-step turn whose summary never went out. The calls in it have been made all the same. */
export async function reportSteps(turn: Turn): Promise<void> {
  if (turn.isTakenOver || turn.outcomes.length === 0) return;
  turn.isTakenOver = true;
  const earlier = earlierLines(turn.message, stateOf(turn));
  await attempt(turn, async () => reportChain(turn, await newChain(turn, "tool"), earlier));
}

/** Acts on a lone REPLY that should have been CALL_TOOL, for which the host runs no action. */
export async function replaceReply(
  turn: Turn,
  plan: Content,
  callback: HandlerCallback | undefined,
): Promise<void> {
  const earlier = earlierLines(turn.message, stateOf(turn));
  await attempt(turn, async () =>
    runSinglePass(turn, await newChain(turn, "tool"), earlier, plannerTags(turn, plan)),
  );
  await deliver(turn, callback, "CALL_TOOL");
}
