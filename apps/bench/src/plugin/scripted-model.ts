import { setTimeout as sleep } from "node:timers/promises";

export type PluginName = "ours" | "peer";

export interface ToolRequest {
  server: string;
  tool: string;
  arguments: Record<string, unknown>;
}

export interface Task {
  message: string;
  /** Default `CALL_TOOL`. The peer is only ever asked for tools. */
  action?: "READ_RESOURCE" | "GET_PROMPT";
  /** What a perfect model would ask for. Left out when the message answers a request for approval. */
  request?: ToolRequest | ({ server: string } & Record<string, unknown>);
  /** Words that only the server's result holds. */
  expected: string;
}

export interface Usage {
  calls: number;
  promptChars: number;
}

/** A hosted model's time to first token, and its speed at reading a prompt. */
const DELAY = { fixedMs: 400, charsPerMs: 100 };

/**
 * A model that makes no mistakes, and knows only what its prompt tells it: it names a tool only when it has
 * been shown that tool, and gives the result only when it has been shown the result.
 */
export function scriptedModel(plugin: PluginName, task: Task, isDelayed: boolean): Model {
  const usage = { calls: 0, promptChars: 0 };
  return {
    usage,
    async answer(prompt) {
      usage.calls++;
      usage.promptChars += prompt.length;
      if (isDelayed) await sleep(DELAY.fixedMs + prompt.length / DELAY.charsPerMs);
      const isPlanner = prompt.trimStart().startsWith("<task>Generate dialog and actions");
      if (!isPlanner && prompt.includes(task.expected)) return `Here it is: ${task.expected}`;
      return (plugin === "ours" ? answerOurs : answerPeer)(task, prompt, isPlanner);
    },
  };
}

export interface Model {
  usage: Usage;
  answer(prompt: string): Promise<string>;
}

function answerOurs({ action, request }: Task, prompt: string, isPlanner: boolean): string {
  const isUnseen = request?.tool && !prompt.includes(`${request.server}/${request.tool}(`);
  const wanted = isUnseen ? { search: [String(request.tool).replace(/[_-]/g, " ")] } : request;
  const tag = wanted ? `<mcp>${JSON.stringify(wanted)}</mcp>` : "";
  return isPlanner ? plan(action ?? "CALL_TOOL", tag) : tag;
}

function answerPeer({ request }: Task, prompt: string, isPlanner: boolean): string {
  if (isPlanner) return plan("CALL_MCP_TOOL");
  const reasoning = "It fits the request.";
  if (prompt.includes('"toolArguments"'))
    return JSON.stringify({ toolArguments: request?.arguments, reasoning });
  const noToolAvailable = !prompt.includes(String(request?.tool));
  return JSON.stringify({ serverName: request?.server, toolName: request?.tool, reasoning, noToolAvailable });
}

function plan(action: string, tag = ""): string {
  return `<response><thought>This needs a server.</thought><actions>${action}</actions><providers></providers><text></text>${tag}</response>`;
}
