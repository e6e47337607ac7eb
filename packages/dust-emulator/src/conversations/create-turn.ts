import { setTimeout as sleep, setImmediate as yieldToLoop } from "node:timers/promises";
import { Action } from "../runs/action.ts";
import type { Agent } from "../runs/agent.ts";
import { Pauses, type SubAgent } from "../runs/pauses.ts";
import type { Run } from "../runs/run.ts";
import type { Answer, Pacing, Turn } from "../runs/turn.ts";
import { agentNamed, openConversation, type State } from "../state.ts";
import { Conversation } from "./conversation.ts";

const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** Unpaced text still lets other connections be served this often. */
const EVENTS_PER_TICK = 32;

export function createTurn(
  state: State,
  conversation: Conversation,
  run: Run,
  startSuccessor: (agent: Agent) => void,
): Turn {
  const { signal } = run;
  const pauses = new Pauses(run, conversation);

  async function stream(
    text: string | string[],
    kind: "tokens" | "chain_of_thought",
    pacing?: Pacing,
  ): Promise<void> {
    const { chunkSize = 16, delayMs = 0 } = { ...state.pacing, ...pacing };
    let count = 0;
    for (const chunk of typeof text === "string" ? chunks(text, chunkSize) : text) {
      if (delayMs > 0) await sleep(delayMs, undefined, { signal });
      else if (++count % EVENTS_PER_TICK === 0) await yieldToLoop();
      signal.throwIfAborted();
      run.generate(chunk, kind);
    }
  }

  function openSubAgent(name: string, isPrivate = false): SubAgent {
    const own = isPrivate ? new Conversation(state, { depth: 1 }) : openConversation(state, { depth: 1 });
    return { name, conversation: own, messageId: state.newIds().sId };
  }

  function delimit(text: string, classification: string): void {
    run.emit({
      type: "generation_tokens",
      text,
      classification,
      delimiterClassification: "chain_of_thought",
    });
  }

  return {
    query: run.record.query,
    get history() {
      return conversation.exchangesBefore(run.origin.rank);
    },
    get attachments() {
      return conversation.attachments;
    },
    signal,
    say: (text, pacing) => stream(text, "tokens", pacing),
    async think(text, { delimiters = true, ...pacing } = {}) {
      if (delimiters) delimit("<thinking>", "opening_delimiter");
      await stream(text, "chain_of_thought", pacing);
      if (delimiters) delimit("</thinking>", "closing_delimiter");
    },
    wait: (ms = LONGEST_TIMER_MS) => sleep(Math.min(ms, LONGEST_TIMER_MS), undefined, { signal }),
    tool: async (call) => new Action(state, run, call).execute(),
    async handOver(agentName, { durationMs } = {}) {
      const agent = agentNamed(state, agentName);
      const action = new Action(state, run, { name: `run_${agentName}`, server: "run_agent" });
      if (durationMs) await sleep(durationMs);
      if (!conversation.isClosed) startSuccessor(agent);
      await action.execute();
      run.finalContent =
        run.content ?? `Handed over to :mention[${agentName}]{sId=${agent.configuration.sId}}.`;
      run.succeed("agent_message_success");
    },
    async askApproval({ stake = "high", subAgent: name, isPrivate, ...call }) {
      const action = new Action(state, run, call);
      if (stake !== "never_ask" && !run.origin.skipToolsValidation) {
        const subAgent = name ? openSubAgent(name, isPrivate) : undefined;
        if (!(await pauses.open({ type: "tool_approve_execution", action, extras: { stake }, subAgent })))
          return false;
      }
      await action.execute();
      return true;
    },
    async askQuestion({ question: text, options: choices = [], multiSelect = false }) {
      if (!run.origin.isInWebApp) {
        await stream(text, "tokens");
        run.succeed("agent_message_success");
        signal.throwIfAborted();
      }
      const options = choices.map((choice) => ({
        description: null,
        ...(typeof choice === "string" ? { label: choice } : choice),
      }));
      const question = { question: text, options, multiSelect };
      const action = new Action(state, run, { name: "ask_user_question", inputs: question });
      const answer = await pauses.open({ type: "tool_ask_user_question", action, extras: { question } });
      await action.execute();
      return answer as Answer;
    },
    async requireSignIn({ provider = "google_drive", fileName } = {}) {
      const action = new Action(state, run, { name: "get_file_content", server: provider });
      const need = { toolName: action.call.name, message: `Sign in to ${provider} to continue.` };
      if (!run.origin.user) {
        action.fail("A personal connection needs a signed-in user.");
      } else if (fileName) {
        const file = {
          fileId: state.newIds().sId,
          fileName,
          connectionId: `con_${provider}`,
          mimeType: "text/plain",
        };
        await pauses.open({
          type: "tool_file_auth_required",
          action,
          extras: { fileAuthError: { ...file, ...need } },
        });
      } else {
        const authError = { mcpServerId: `ims_${provider}`, provider, ...need };
        await pauses.open({ type: "tool_personal_auth_required", action, extras: { authError } });
      }
    },
    fail: (message = "The model failed to answer.", code = "multi_actions_error") =>
      run.fail("agent_error", code, message),
    toolError: (message = "The tool failed.", code = "tool_error") => run.fail("tool_error", code, message),
    stopGracefully: () => run.succeed("agent_message_gracefully_stopped"),
    setContent(content) {
      run.finalContent = content;
    },
    emit: (event) => void run.emit(event),
  };
}

/** Never splits a surrogate pair, as a model's tokens would not. */
function* chunks(text: string, size: number): Generator<string> {
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = start + Math.max(1, size);
    if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end++;
    yield text.slice(start, end);
  }
}
