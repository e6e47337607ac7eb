/** A tool as a prompt names it. */
export interface ToolName {
  server: string;
  tool: string;
}

export interface Result extends ToolName {
  ok: boolean;
  text: string;
}

/** All that the stand-in knows. It remembers nothing between prompts. */
export interface Reading {
  /** What the person said. */
  request: string;
  tools: ToolName[];
  /** The latest earlier call that names a Dust conversation. */
  earlier?: { conversationId: string; agent?: string };
  /** The latest result of this turn. */
  result?: Result;
  hasSearched: boolean;
  /** The request is a yes or a no to something that waits. */
  isVerdict: boolean;
  /** Something waits, and the request does not settle it. */
  isWaiting: boolean;
}

const RECEIVED_MESSAGE = /^# Received Message\n[^:\n]*: ([\s\S]*?)\n+# Focus your response/m;
const REQUEST = /^# Request\n([\s\S]*?)\n\n(?:# (?:Searches|Results|Your last)|[^\n]*$(?!\n))/m;
const SIGNATURE = /^- ([\w-]+)\/([\w-]+)\(/gm;
/** Earlier results are cut short, so the id may be left only in the conversation's address. */
const EARLIER_CALL = /^- [\w-]+\/[\w-]+ ".*conversation(?:_id: |\/)([\w-]+)/m;
const AGENT_ARGUMENT = /\\?"agent\\?":\\?"([^"\\]+)/;
/** Structured fields that the plugin adds after a result's own text. */
const TRAILING_JSON = /\n\{"[^\n]*\}$/;
const RESULT = /^([\w-]+)\/([\w-]+) .* (gave|failed):\n(`{3,})\n([\s\S]*?)\n\4$/gm;

/** Eliza's planner wants XML. The plugin's own prompts want a reply or a tag. */
export function isPlannerPrompt(prompt: string): boolean {
  return prompt.trimStart().startsWith("<task>");
}

export function readPrompt(prompt: string): Reading {
  const isPlanner = isPlannerPrompt(prompt);
  const [call = "", conversationId] = EARLIER_CALL.exec(prompt) ?? [];
  const [, server = "", tool = "", outcome, , text = ""] = [...prompt.matchAll(RESULT)].at(-1) ?? [];
  return {
    request: (isPlanner ? RECEIVED_MESSAGE : REQUEST).exec(prompt)?.[1]?.trim() ?? "",
    tools: [...prompt.matchAll(SIGNATURE)].map(([, server = "", tool = ""]) => ({ server, tool })),
    earlier: conversationId ? { conversationId, agent: AGENT_ARGUMENT.exec(call)?.[1] } : undefined,
    result:
      outcome && !isPlanner
        ? { server, tool, ok: outcome === "gave", text: text.replace(TRAILING_JSON, "") }
        : undefined,
    hasSearched: /^# Searches/m.test(prompt),
    isWaiting: /^A request here waits/m.test(prompt),
    isVerdict: /^The latest message answers a waiting/m.test(prompt),
  };
}
