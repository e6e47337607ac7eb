import { createMCPClient } from "@ai-sdk/mcp";
import { Experimental_StdioMCPTransport as StdioTransport } from "@ai-sdk/mcp/mcp-stdio";
import { generateText, isStepCount, type ModelMessage, type ToolSet, wrapLanguageModel } from "ai";
import { MockLanguageModelV4 } from "ai/test";
import { type Script, STUCK } from "../script.ts";
import type { Contender, Setup } from "./contender.ts";

type Options = Parameters<MockLanguageModelV4["doGenerate"]>[0];
type Result = Awaited<ReturnType<MockLanguageModelV4["doGenerate"]>>;
type Part = Exclude<Options["prompt"][number]["content"], string>[number] | Result["content"][number];

const MOST_STEPS = 40;
const IMAGE = "[image]";

/** The AI SDK's own tool loop: every tool's schema and every whole result in each prompt, and no approvals. */
export async function startNative({ system, servers, model }: Setup): Promise<Contender> {
  const stack = new AsyncDisposableStack();
  const tools: ToolSet = {};
  for (const [server, launch] of Object.entries(servers)) {
    const transport = new StdioTransport({ ...launch, stderr: "ignore" });
    // Its probe for the newer protocol gives up before a Python server has started, and the fallback then fails.
    const client = await createMCPClient({ transport, protocolVersionDiscovery: false });
    stack.defer(() => client.close());
    for (const [name, tool] of Object.entries(await client.tools()))
      Object.assign(tools, { [`${server}__${name}`]: tool });
  }
  return {
    openChat(script, record) {
      const messages: ModelMessage[] = [];
      const attached: string[] = [];
      const recorded = wrapLanguageModel({
        model:
          model ??
          new MockLanguageModelV4({ doGenerate: async (options) => play(script, options, attached) }),
        middleware: {
          async wrapGenerate({ doGenerate, params }) {
            const result = await doGenerate();
            record({ prompt: promptOf(params), answer: result.content.map(textOf).join("\n") });
            return result;
          },
        },
      });
      return async (text, attachments = []) => {
        attached.push(...attachments.map((file) => file.text));
        const files = attachments.map((file) => `\n\nAttached, ${file.name}:\n${file.text}`);
        messages.push({ role: "user", content: text + files.join("") });
        const stopWhen = isStepCount(MOST_STEPS);
        const result = await generateText({
          model: recorded,
          instructions: system,
          messages,
          tools,
          stopWhen,
        });
        messages.push(...result.responseMessages);
        return [result.text];
      };
    },
    [Symbol.asyncDispose]: () => stack.disposeAsync(),
  };
}

/** The loop runs a step's calls all at once, so only independent ones may share a step. */
function play(script: Script, options: Options, attached: string[]): Result {
  const prompt = promptOf({ prompt: options.prompt });
  const pictured = prompt.includes(IMAGE) ? script.arrivals.map(({ image }) => image?.shows ?? "") : [];
  const results = options.prompt.flatMap(({ role, content }) => (role === "tool" ? content.map(textOf) : []));
  const files = [...attached];
  const contents = script.arrivals.map(({ tool }) => (tool ? results : files).shift());
  const view = { text: prompt + pictured.join(""), whole: (n: number) => contents[n - 1] };
  const calls = script
    .takeStep(view, ({ needs }) => needs === "nothing")
    .map((call, n) => ({
      type: "tool-call" as const,
      toolCallId: `call-${script.arrivals.length}-${n}`,
      toolName: `${call.server}__${call.tool}`,
      input: JSON.stringify(call.arguments),
    }));
  return {
    content: calls.length > 0 ? calls : [{ type: "text", text: script.reply(view) ?? STUCK }],
    finishReason: { unified: calls.length > 0 ? "tool-calls" : "stop", raw: undefined },
    usage: { inputTokens: {}, outputTokens: {} } as Result["usage"],
    warnings: [],
  };
}

/** Only what a model reads: no envelope of any API, no escapes in results, and no bytes of an image. */
function promptOf({ tools = [], prompt }: Options): string {
  const definitions = tools.map((tool) =>
    tool.type === "function" ? `${tool.name} ${tool.description} ${JSON.stringify(tool.inputSchema)}` : "",
  );
  const messages = prompt.flatMap(({ content }) =>
    typeof content === "string" ? content : content.map(textOf),
  );
  return [...definitions, ...messages].join("\n");
}

function textOf(part: Part): string {
  if (part.type === "tool-call") {
    return `${part.toolName} ${typeof part.input === "string" ? part.input : JSON.stringify(part.input)}`;
  }
  if (!("output" in part)) return "text" in part ? part.text : "";
  const { output } = part;
  if (output.type !== "content") return JSON.stringify("value" in output ? output.value : output);
  return output.value.map((block) => (block.type === "text" ? block.text : IMAGE)).join("\n");
}
