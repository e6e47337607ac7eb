// A 2025-06-18 stdio server without an SDK, so that it can break the rules. Usage: <journal> [fault…]
import { spawn } from "node:child_process";
import { appendFileSync, closeSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

const [journal = "", ...faults] = process.argv.slice(2);
const has = (fault: string): boolean => faults.includes(fault);
const note = (kind: string, detail: unknown): void => appendFileSync(journal, `${kind} ${detail}\n`);
const write = (message: object): boolean =>
  process.stdout.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
const text = (value: unknown): object => ({ content: [{ type: "text", text: String(value) }] });
const tool = (name: string, rest: object = {}): object => ({
  name,
  inputSchema: { type: "object" },
  ...rest,
});
const never = new Promise<never>(() => {});
const nested = (levels: number): object =>
  levels ? { type: "object", properties: { a: nested(levels - 1) } } : {};

if (has("stubborn")) {
  process.on("SIGTERM", () => {});
  setInterval(() => {}, 1_000);
}
if (has("helper"))
  note("helper", spawn(process.execPath, ["-e", "setInterval(() => {}, 1000)"], { stdio: "inherit" }).pid);
note("start", process.pid);
const starts = readFileSync(journal, "utf8").match(/^start /gm)?.length ?? 0;
if (has("crash-at-start") || (has("crash-five-times") && starts <= 5)) {
  console.error(`fatal: cannot log in with ${process.env.LOGIN}`);
  process.exit(3);
}

interface Params {
  name: string;
  cursor?: string;
  requestId?: number;
  arguments: { text?: string; ms?: number; times?: number; bytes?: number };
  _meta?: { progressToken?: number };
}

const answers = new Map<unknown, (reply: object) => void>();
const added: object[] = [];
let isFrozen = false;

function ask(message?: string): Promise<object> {
  const id = `question-${answers.size}`;
  const requestedSchema = { type: "object", properties: { size: { type: "number", default: 7 } } };
  write({ id, method: "elicitation/create", params: { message, requestedSchema } });
  return new Promise((resolve) => answers.set(id, resolve));
}

const tools: Record<string, (params: Params) => object | Promise<object>> = {
  echo: (params) => text(params.arguments.text),
  env: () => ({ ...text(JSON.stringify(process.env)), structuredContent: { ...process.env } }),
  crash: () => process.exit(9),
  hang: () => never,
  freeze() {
    isFrozen = true;
    return never;
  },
  fail: () => Promise.reject(new Error(`the upstream refused ${process.env.API_KEY}`)),
  big: (params) => text("x".repeat(params.arguments.bytes ?? 0)),
  async work({ arguments: { times = 1, ms }, _meta }) {
    for (let progress = 1; progress <= times; progress++) {
      write({ method: "notifications/progress", params: { progressToken: _meta?.progressToken, progress } });
      await sleep(ms);
    }
    return text("done");
  },
  async ask(params) {
    await sleep(params.arguments.ms ?? 0);
    const reply = JSON.stringify(await ask(params.arguments.text));
    note("reply", reply);
    return text(reply);
  },
  grow() {
    added.push(tool(`added_${added.length}`));
    write({ method: "notifications/tools/list_changed" });
    return text("grown");
  },
};

function listTools(cursor = "0"): object {
  const page = Number(cursor);
  const numbered = (count: number): object[] =>
    Array.from({ length: count }, (_, index) => tool(`tool_${page * count + index}`));
  if (has("pages")) return { tools: numbered(5), nextCursor: page < 99 ? String(page + 1) : null };
  if (has("looping-cursor")) return { tools: numbered(5), nextCursor: String((page + 1) % 3) };
  if (has("endless")) return { tools: numbered(3_000), nextCursor: String(page + 1) };
  const broken = [
    tool("text_schema", { inputSchema: "oops" }),
    tool("array_schema", { inputSchema: { type: "array" } }),
    tool("deep", { inputSchema: nested(200) }),
    tool("huge", { description: "x".repeat(1_100_000) }),
    tool("n".repeat(1_001)),
    null,
    { name: "bare", description: null },
    tool("bad_output", { outputSchema: { type: "object", $ref: "#/nowhere" } }),
  ];
  const description = `Uses ${process.env.API_KEY}`;
  const usual = Object.keys(tools).map((name) => tool(name, { description }));
  return { tools: [...(has("broken-tools") ? broken : []), ...usual, ...added] };
}

const methods: Record<string, (params: Params) => unknown> = {
  initialize: () => ({
    protocolVersion: "2025-06-18",
    capabilities: { tools: { listChanged: true }, resources: {} },
    serverInfo: { name: "faulty", version: "1.0.0" },
    instructions: `Connected with ${process.env.API_KEY}`,
  }),
  ping: () => ({}),
  "tools/list": (params) => listTools(params?.cursor),
  "resources/list": () =>
    has("broken-resources")
      ? Promise.reject(new Error("no disk"))
      : { resources: [{ uri: "a://b", name: "b" }] },
  "tools/call"(params) {
    note("call", params.name);
    return (tools[params.name] ?? tools.echo)?.(params);
  },
};

async function handle(id: unknown, method: string, params: Params): Promise<void> {
  if (has("noisy")) {
    process.stdout.write('Listening…\n{"level":"info"}\n42\n\n');
    await new Promise((resolve) => process.stderr.write("log line\n".repeat(250_000), resolve));
  }
  const handler = methods[method];
  if (!handler && has("exit-on-unknown") && method === "server/discover") process.exit(1);
  if (!handler && has("ignore-unknown") && method === "server/discover") return;
  try {
    write(
      handler ? { id, result: await handler(params) } : { id, error: { code: -32601, message: "Unknown" } },
    );
  } catch (error) {
    write({ id, error: { code: -32603, message: String(error) } });
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  if (has("mute") || isFrozen) continue;
  const { id, method, params, result, error } = JSON.parse(line);
  if (params?.name === "raw") process.stdout.write(`${params.arguments.text.replaceAll("ID", id)}\n`);
  else if (params?.name === "close_stdout") closeSync(1);
  else if (method === "notifications/cancelled") note("cancelled", params.requestId);
  else if (!method) answers.get(id)?.(result ?? error);
  else if (id !== undefined) void handle(id, method, params);
}
if (!has("stubborn")) process.exit(0);
