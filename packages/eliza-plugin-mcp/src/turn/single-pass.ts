import type { Line } from "../prompts/conversation.ts";
import type { Chain } from "../storage/records.ts";
import { finishChain } from "./loop.ts";
import { settle } from "./settle.ts";
import { awaitAnyServer } from "./startup.ts";
import { takeStep } from "./step.ts";
import type { Turn } from "./turn.ts";

/** The host's default mode: the planner has had its one say, so the plugin sees the request through. */
export async function runSinglePass(
  turn: Turn,
  chain: Chain,
  earlier: readonly Line[],
  tags: string[],
): Promise<void> {
  const settled = await settle(turn);
  if (settled) return finishChain(turn, settled.chain, earlier, settled.end);
  // A planner may list two MCP actions, but it writes one tag, which must run once.
  if (turn.isTakenOver) return;
  turn.isTakenOver = true;
  await awaitAnyServer(turn.service);
  await finishChain(turn, chain, earlier, tags.length > 0 ? await takeStep(turn, chain, tags) : "done");
}
