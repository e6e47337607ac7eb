import { messageOf } from "@dustbridge/mcp-core/errors";
import type { ActionResult, Handler, IAgentRuntime, Memory } from "@elizaos/core";
import { attempt, deliver } from "../host/deliver.ts";
import { plannerTags } from "../host/plan.ts";
import { earlierLines, isMultiStep, takeStepParameters } from "../host/state.ts";
import { quoteName } from "../prompt/quoting.ts";
import type { CallKind } from "../storage/records.ts";
import { runSinglePass } from "../turn/single-pass.ts";
import { newChain, type Turn, turnOf } from "../turn/turn.ts";
import { runHostStep } from "./multi-step.ts";

export function handlerFor(actionName: string, kind: CallKind): Handler {
  return async (runtime, message, state, _options, callback, responses) => {
    const labelled = (result: ActionResult): ActionResult => ({ ...result, data: { actionName } });
    const turn = await turnOrReason(runtime, message);
    if (typeof turn === "string") {
      await callback?.({ text: turn, actions: [actionName], mcpFailed: true });
      return labelled({ success: false, text: turn });
    }

    const earlier = earlierLines(message, state);
    const result = await attempt(turn, async () => {
      const chain = await newChain(turn, kind);
      if (isMultiStep(responses)) {
        const { success, text } = await runHostStep(
          turn,
          chain,
          earlier,
          takeStepParameters(state, responses),
        );
        turn.stepText = text;
        return { ...summaryOf(turn), success };
      }
      await runSinglePass(turn, chain, earlier, plannerTags(turn, responses?.[0]?.content));
      return summaryOf(turn);
    });
    if (!isMultiStep(responses)) await deliver(turn, callback, actionName);
    return labelled(result ?? { success: false, text: "The MCP plugin failed." });
  };
}

async function turnOrReason(runtime: IAgentRuntime, message: Memory): Promise<Turn | string> {
  try {
    return (await turnOf(runtime, message)) ?? "My tools are still starting. Ask again in a moment.";
  } catch (error) {
    runtime.logger.error(`[MCP] ${messageOf(error)}`);
    return "I cannot use my tools here, because this room's record cannot be read. The agent's log says why.";
  }
}

/** The host repeats this text in later prompts, so it holds no result. */
function summaryOf({ outcomes }: Turn): ActionResult {
  const names = new Set(outcomes.map(({ call }) => quoteName(call.name.slice(0, 80))));
  const text = names.size > 0 ? `Used ${[...names].slice(0, 5).join(", ")}` : "No call was completed";
  return { success: outcomes.at(-1)?.ok ?? true, text };
}
