import type { Reading, Result } from "./read-prompt.ts";

/** Words for the person, or a request for the plugin. A yes or no needs none: the plugin reads that itself. */
export type Move = { reply: string } | { request?: object };

const SMALL_TALK: [RegExp, string][] = [
  [
    /^(hi|hello|hey|good (morning|afternoon|evening))( there| eliza)?\W*$/i,
    "Hello! Ask me about your team's work, and I will put the question to Dust.",
  ],
  [/^(thanks|thank you|cheers)\W*$/i, "You are welcome."],
  [
    /^(help|who are you|what can you do)\W*$/i,
    "I put your questions to a Dust agent, and bring back its answers and sources. Start with `@Name` to choose the agent, or ask me which agents there are.",
  ],
];
const WANTS_AGENTS = /^((which|what)( dust)? agents\b|(list|show)( me)?( the| your| all)?( dust)? agents\b)/i;
const MENTION = /^@([^\s,:]+)[\s,:]+(.+)$/s;
/** An answer opens with notes for the model, which end in these lines. */
const HEAD = /^.*?^message_id: (\S+)\nconversation_id: (\S+)(?:\n\w+: \S+)*\s*/ms;

export function decide(reading: Reading): Move {
  const { request, result, earlier } = reading;
  if (reading.isVerdict) return {};
  if (result) return afterResult(result);
  if (reading.isWaiting)
    return { reply: "Dust is still waiting. Answer its request first, or say `cancel`." };

  const [, reply] = SMALL_TALK.find(([pattern]) => pattern.test(request)) ?? [];
  if (reply) return { reply };
  if (WANTS_AGENTS.test(request)) return call(reading, /^list_agents$/, {}, "list agents");

  const [, agent = earlier?.agent, query = request] = MENTION.exec(request) ?? [];
  // A tool named after an agent is the default agent's. `ask_agent` reaches it too, and any other.
  const hasOwnTool = !agent && reading.tools.some(({ tool }) => tool.startsWith("dust_"));
  const args = { agent, query, conversation_id: earlier?.conversationId };
  return call(reading, hasOwnTool ? /^dust_/ : /^ask_agent$/, args, "ask agent");
}

/** Calls a tool only if the prompt shows it, and otherwise searches for it once. */
function call({ tools, hasSearched }: Reading, name: RegExp, args: object, keywords: string): Move {
  const shown = tools.find(({ tool }) => name.test(tool));
  if (shown) return { request: { ...shown, arguments: args } };
  if (!hasSearched) return { request: { search: [keywords] } };
  return { reply: "I cannot see Dust's tools. `/servers` shows whether its server is connected." };
}

function afterResult({ server, ok, text }: Result): Move {
  if (!ok && text.startsWith("No agent is named")) {
    return {
      reply:
        "Which Dust agent should I ask? Start with `@Name`, such as `@dust`, or set DUST_AGENT_NAME. “Which agents can I ask?” lists them.",
    };
  }
  const [head = "", messageId, conversationId] = HEAD.exec(text) ?? [];
  if (!ok) return { reply: `That did not work. ${head ? head.split("\n")[0] : text}` };
  if (/get_answer to keep waiting/i.test(head)) {
    const args = { conversation_id: conversationId, message_id: messageId };
    return { request: { server, tool: "get_answer", arguments: args } };
  }
  if (!head.includes("status: succeeded")) return { reply: text };
  return { reply: `${text.slice(head.length)}\n\n*Dust conversation ${conversationId}*` };
}
