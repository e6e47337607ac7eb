import type { Target } from "../faults/faults.ts";
import type { Agent } from "../runs/agent.ts";
import { Run, type RunOrigin } from "../runs/run.ts";
import type { Turn } from "../runs/turn.ts";
import type { State } from "../state.ts";
import type { Conversation } from "./conversation.ts";
import { createTurn } from "./create-turn.ts";

/** A retry gives the rank and the version. Any other run is the first version of a new message. */
type NewRun = Omit<RunOrigin, "id" | "sId" | "conversationId" | "rank" | "version"> &
  Partial<Pick<RunOrigin, "rank" | "version">>;

/** Adds an agent message to the conversation, and plays its agent's script. */
export function startRun(state: State, conversation: Conversation, origin: NewRun, request?: Target): Run {
  const place = { rank: conversation.slots.length, version: 0 };
  const ids = { ...state.newIds(), conversationId: conversation.sId };
  const run = new Run({ ...place, ...origin, ...ids }, state.timing.messageRetentionMs);
  const isStruck = request && state.faults.strike(request, "tool-error");
  const script = isStruck ? (turn: Turn) => turn.toolError() : origin.agent.run;
  state.runs.push(run.record);
  conversation.addRun(run);

  // Deferred so that the reply to the POST shows the message as `created`.
  setImmediate(async () => {
    if (run.signal.aborted) return;
    try {
      await script(
        createTurn(state, conversation, run, (agent) => handOver(state, conversation, run, agent)),
      );
      run.succeed("agent_message_success");
    } catch (error) {
      run.fail("agent_error", "unknown_error", error instanceof Error ? error.message : String(error));
    }
  });
  return run;
}

/** Dust prompts the next agent with a user message of its own. `skipToolsValidation` is not passed on. */
function handOver(state: State, conversation: Conversation, from: Run, agent: Agent): void {
  const { sId, author, user, isInWebApp } = from.origin;
  const { name, instructions } = from.origin.agent.configuration;
  const parent = conversation.addUserMessage({
    content: `@${name} passes the question to you. Its instructions were: ${instructions ?? "none"}`,
    mentions: [{ configurationId: agent.configuration.sId }],
    context: {
      username: name,
      fullName: name,
      timezone: "UTC",
      email: null,
      origin: isInWebApp ? "web" : "api",
    },
    author: user,
    agenticMessageData: { type: "agent_handover", originMessageId: sId },
  });
  startRun(state, conversation, {
    agent,
    parent,
    author: user && author,
    user,
    isInWebApp,
    handedOverBy: sId,
  });
}
