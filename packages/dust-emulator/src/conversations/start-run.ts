import type { Target } from "../faults/faults.ts";
import { Run, type RunOrigin } from "../runs/run.ts";
import type { Turn } from "../runs/turn.ts";
import type { State } from "../state.ts";
import type { Conversation } from "./conversation.ts";
import { createTurn } from "./create-turn.ts";

/** Adds an agent message to the conversation, and plays its agent's script. */
export function startRun(
  state: State,
  conversation: Conversation,
  origin: Omit<RunOrigin, "id" | "sId" | "conversationId">,
  request: Target,
): Run {
  const ids = { ...state.newIds(), conversationId: conversation.sId };
  const run = new Run({ ...origin, ...ids }, state.timing.messageRetentionMs);
  const script = state.faults.strike(request, "tool-error")
    ? (turn: Turn) => turn.toolError()
    : origin.agent.run;
  state.runs.push(run.record);
  conversation.addRun(run);

  // Deferred so that the reply to the POST shows the message as `created`.
  setImmediate(async () => {
    if (run.signal.aborted) return;
    try {
      await script(createTurn(state, conversation, run));
      run.succeed("agent_message_success");
    } catch (error) {
      run.fail("agent_error", "unknown_error", error instanceof Error ? error.message : String(error));
    }
  });
  return run;
}
