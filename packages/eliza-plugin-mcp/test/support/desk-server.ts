// An office's MCP server. It appends each call to the file in CALL_LOG, so tests can see what arrived.
import { appendFileSync, existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Server } from "@modelcontextprotocol/server";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";

const log = (entry: unknown) => appendFileSync(process.env.CALL_LOG ?? "", `${JSON.stringify(entry)}\n`);
const text = (value: string) => ({ content: [{ type: "text" as const, text: value }] });
const string = { type: "string" };
const reads = { readOnlyHint: true };

function tool(name: string, description: string, properties: object, annotations?: object) {
  const inputSchema = { type: "object" as const, properties, required: Object.keys(properties).slice(0, 1) };
  return { name, description, inputSchema, annotations } as never;
}

const tools = [
  tool("get_weather", "Current weather for a city", { city: string }, reads),
  tool(
    "repeat",
    process.env.REPEAT_ABOUT ?? "Repeats text",
    { text: string, times: { type: "integer" } },
    reads,
  ),
  tool("give", "Returns the given result", { result: { type: "object" } }, reads),
  tool("delete_file", process.env.DELETE_ABOUT ?? "Deletes a file", { path: string }),
  tool("add_note", "Adds a note", { note: string }, { destructiveHint: false }),
  tool("enquire", "Puts a form to the person", { form: { type: "object" } }, { destructiveHint: false }),
  tool("consult", "Takes its time", { topic: string }, { destructiveHint: false }),
  tool("sign_off", "Settles a request", { approve: { type: "boolean" } }),
  tool("crash", "Exits without answering", {}, reads),
];

async function untilReleased(topic: string, signal: AbortSignal) {
  signal.addEventListener("abort", () => log({ cancelled: topic }));
  while (!existsSync(`${process.env.CALL_LOG}.${topic}`)) await sleep(10, undefined, { signal });
}

const server = new Server({ name: "desk", version: "1.0.0" }, { capabilities: { tools: {} } });
server.setRequestHandler("tools/list", () => ({ tools }));
server.setRequestHandler("tools/call", async ({ params }, { mcpReq }) => {
  const { name, arguments: args = {} } = params;
  log({ name, args });
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken !== undefined && name === "get_weather") {
    const progress = { progressToken, progress: 1, message: "Looking outside" };
    await mcpReq.notify({ method: "notifications/progress", params: progress });
    await server.ping();
  }
  if (name === "crash") process.exit(1);
  if (args.path === "never-ends") await new Promise(() => {});
  if (name === "consult") await untilReleased(String(args.topic), mcpReq.signal);
  if (args.note === "refused") return { ...text("No room"), isError: true };
  if (name === "get_weather") return text(`Sunny in ${args.city}`);
  if (name === "repeat") return text(String(args.text).repeat(Number(args.times ?? 1)));
  if (name === "give") return args.result as never;
  if (name !== "enquire") return text(`Did ${name}`);
  const answer = await server.elicitInput(args.form as never);
  log({ answer });
  return text(`The person said ${JSON.stringify(answer)}`);
});
await server.connect(new StdioServerTransport());
