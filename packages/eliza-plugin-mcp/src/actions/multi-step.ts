import type { ActionResult } from "@elizaos/core";
import { mayHaveLostEntities } from "../host/state.ts";
import { quote } from "../prompt/quoting.ts";
import { Catalogue } from "../prompts/catalogue.ts";
import { type Line, queryOf } from "../prompts/conversation.ts";
import { FORMS, followUpText, onDemandText } from "../prompts/planner-text.ts";
import { resultsOf } from "../prompts/step-prompt.ts";
import type { Chain } from "../storage/records.ts";
import { finishChain } from "../turn/loop.ts";
import { type Setback, takeStep } from "../turn/step.ts";
import type { Turn } from "../turn/turn.ts";

const HANDED_OVER: ActionResult = {
  success: true,
  text: "The person gets a message about this right after your summary. Finish now, and claim no result.",
};

/** The host drops an array or broken JSON before any plugin sees it. */
const NO_PARAMETERS: Setback = {
  problem: `The parameters must be one JSON object, not an array. Make one call a step: ${FORMS.tool}`,
};

/** Multi-step mode: the host runs the loop and words the reply, so each call here is one step and no more. */
export async function runHostStep(
  turn: Turn,
  chain: Chain,
  earlier: readonly Line[],
  tags: string[],
): Promise<ActionResult> {
  // An answer is left to the end of the turn: the stored chain knows what was done before, and the host does not.
  if (turn.isTakenOver) return HANDED_OVER;
  if (turn.outcomes.length === 0 && mayHaveLostEntities(turn.message, tags.join())) {
    turn.isTakenOver = true;
    await finishChain(turn, chain, earlier, "done");
    return HANDED_OVER;
  }

  const known = chain.outcomes.length;
  const end = tags.length > 0 ? await takeStep(turn, chain, tags) : NO_PARAMETERS;
  if (end === "stopped") {
    turn.isTakenOver = true;
    return HANDED_OVER;
  }
  if (end !== "done" && end.isRepeat) return { success: true, text: `${end.problem} Finish now.` };
  const { searches, kind, request, requester } = chain;
  const outcomes = chain.outcomes.slice(known);
  const catalogue = new Catalogue(turn.service, requester.id, turn.room.recent);
  if (end === "done" && searches.length === 0) {
    const text = `${resultsOf(outcomes, quote)}\n${followUpText(catalogue, chain.outcomes)}`.trim();
    return { success: outcomes.every(({ ok }) => ok), text };
  }
  const offers = onDemandText(catalogue, kind, [...searches, queryOf(request, earlier)]);
  const before = end === "done" ? resultsOf(outcomes, quote) : `Nothing was run. ${end.problem}`;
  return { success: end === "done", text: `${before}\n${offers}`.trim() };
}
