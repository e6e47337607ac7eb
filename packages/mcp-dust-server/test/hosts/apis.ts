// The little of each provider's API that a host needs to run a tool.

/** What a host put before its model as a tool's result. */
export interface Given {
  text: string;
  /** In base64. */
  images: string[];
}

export interface ToolCall {
  id: string;
  tool: string;
  args: object;
}

/** Any part of a request, in any of the APIs. */
interface Part {
  [field: string]: unknown;
  role?: string;
  type?: string;
  name?: string;
}

export interface Api {
  path: RegExp;
  /** What the host has added to the conversation since the model last spoke. */
  latest(request: Record<string, Part[]>): Given;
  /** The events of a reply that makes the call or, without one, ends the turn. */
  reply(call?: ToolCall): Part[];
}

const CLOSING_WORDS = "Done.";

function since(isModel: (part: Part) => boolean, parts: Part[] = []) {
  return parts.slice(parts.findLastIndex(isModel) + 1);
}

/** Collects the values of the fields that hold text and of those that hold images, at any depth. */
function collect(parts: Part[], fields: { text: string[]; image: string }): Given {
  const [texts, images]: [string[], string[]] = [[], []];
  JSON.stringify(parts, (field, value) => {
    if (typeof value === "string" && fields.text.includes(field)) texts.push(value);
    if (typeof value === "string" && field === fields.image) images.push(value.replace(/^data:.*?,/, ""));
    return value;
  });
  return { text: texts.join("\n"), images };
}

export const anthropic: Api = {
  path: /\/messages(\?|$)/,
  latest: ({ messages }) =>
    collect(
      since(({ role }) => role === "assistant", messages),
      { text: ["text", "content"], image: "data" },
    ),
  reply: (call) => [
    {
      type: "message_start",
      message: { id: call?.id ?? "end", role: "assistant", content: [], usage: { input_tokens: 1 } },
    },
    {
      type: "content_block_start",
      index: 0,
      content_block: call
        ? { type: "tool_use", id: call.id, name: `mcp__dust__${call.tool}`, input: {} }
        : { type: "text", text: "" },
    },
    {
      type: "content_block_delta",
      index: 0,
      delta: call
        ? { type: "input_json_delta", partial_json: JSON.stringify(call.args) }
        : { type: "text_delta", text: CLOSING_WORDS },
    },
    { type: "content_block_stop", index: 0 },
    {
      type: "message_delta",
      delta: { stop_reason: call ? "tool_use" : "end_turn" },
      usage: { output_tokens: 1 },
    },
    { type: "message_stop" },
  ],
};

export const openAiResponses: Api = {
  path: /\/responses$/,
  latest: ({ input }) =>
    collect(
      since(({ type }) => type === "function_call", input),
      { text: ["text", "output"], image: "image_url" },
    ),
  reply: (call) => [
    { type: "response.created", response: { id: "response" } },
    {
      type: "response.output_item.done",
      item: call
        ? {
            type: "function_call",
            call_id: call.id,
            namespace: "mcp__dust",
            name: call.tool,
            arguments: JSON.stringify(call.args),
          }
        : { type: "message", role: "assistant", content: [{ type: "output_text", text: CLOSING_WORDS }] },
    },
    { type: "response.completed", response: { id: "response" } },
  ],
};

export const gemini: Api = {
  path: /:streamGenerateContent/,
  latest: ({ contents }) =>
    collect(
      since(({ role }) => role === "model", contents),
      { text: ["text", "output", "error"], image: "data" },
    ),
  reply(call) {
    const part = call
      ? { functionCall: { name: `mcp_dust_${call.tool}`, args: call.args } }
      : { text: CLOSING_WORDS };
    return [{ candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }] }];
  },
};

export const openAiChat: Api = {
  path: /\/chat\/completions$/,
  latest: ({ messages }) =>
    collect(
      since(({ role }) => role === "assistant", messages),
      { text: ["text", "content"], image: "url" },
    ),
  reply(call) {
    if (!call) return [{ choices: [{ index: 0, delta: { content: CLOSING_WORDS }, finish_reason: "stop" }] }];
    const invocation = { name: `dust_${call.tool}`, arguments: JSON.stringify(call.args) };
    const delta = { tool_calls: [{ index: 0, id: call.id, type: "function", function: invocation }] };
    return [{ choices: [{ index: 0, delta, finish_reason: "tool_calls" }] }];
  },
};
