import type { HandlerCallback } from "@elizaos/core";
import { mentionWaiting } from "../turn/asking.ts";
import { finishChain } from "../turn/loop.ts";
import { settle } from "../turn/settle.ts";
import type { Turn } from "../turn/turn.ts";
import { attempt, deliver } from "./deliver.ts";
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
