// An MCP server without an SDK, so that it can say what real ones say. Run as a program, it serves stdio.
import { createInterface } from "node:readline";

export interface RawOptions {
  /** Speaks 2026-07-28 instead of 2025-11-25. */
  modern?: boolean;
  capabilities?: unknown;
  /** The JSON text of its list of tools. */
  tools?: string;
}

export interface Message {
  id?: number | string;
  method?: string;
  params: { name: string; taskId?: string; arguments: Record<string, string>; [field: string]: unknown };
}

type Send = (text: string) => void;

const say = (text: string) => JSON.stringify({ content: [{ type: "text", text }] });
const FORM = '{"type":"object","properties":{"id":{"type":"integer","default":1234567890123456789}}}';

/** Returns a function that takes a message's text and resolves once it has sent any reply. */
export function createRawServer({ modern, capabilities = { tools: {} }, tools = "[]" }: RawOptions) {
  const answers = new Map<unknown, (text: string) => void>();
  const heard: string[] = [];
  let gate = Promise.withResolvers<void>();
  let visits = 0;

  function request(send: Send, method: string, params: string): Promise<string> {
    const id = `s${answers.size}`;
    send(`{"jsonrpc":"2.0","id":"${id}","method":"${method}","params":${params}}`);
    return new Promise((resolve) => answers.set(id, resolve));
  }
  const ask = (send: Send, message = "") =>
    request(send, "elicitation/create", `{"message":"${message}","requestedSchema":${FORM}}`);

  /** Each gives the JSON text of a result, or throws an error to answer with. */
  const handlers: Record<string, (params: Message["params"], text: string, send: Send) => unknown> = {
    mirror: (_params, text) => say(text),
    reply: (params) => params.arguments.result,
    big: (params) => say("x".repeat(Number(params.arguments.bytes))),
    heard: () => say(heard.join("\n")),
    wait: (params) => gate.promise.then(() => params.arguments.result ?? say("released")),
    release() {
      gate.resolve();
      gate = Promise.withResolvers();
      return say("");
    },
    ask: async (params, _text, send) => say(await ask(send, params.arguments.text)),
    ask_and_go(params, _text, send) {
      void ask(send, params.arguments.text);
      return say("gone");
    },
    go_and_ask(params, _text, send) {
      setTimeout(ask, 100, send, params.arguments.text);
      return say("gone");
    },
    async roots({ inputResponses }, _text, send) {
      if (!modern) return say(await request(send, "roots/list", "{}"));
      if (inputResponses) return say(JSON.stringify(inputResponses));
      return '{"resultType":"input_required","inputRequests":{"where":{"method":"roots/list"}}}';
    },
    visit() {
      if (visits++ > 0) return say("connected");
      const page = { mode: "url", message: "Connect it", url: "https://example.com/c", elicitationId: "e" };
      throw { code: -32_042, message: "Visit", data: { elicitations: [page] } };
    },
  };

  function resultOf({ method, params }: Message, text: string, send: Send): unknown {
    const serverInfo = { name: "raw", version: "1" };
    if (method === "server/discover" && modern) {
      return JSON.stringify({
        supportedVersions: ["2026-07-28"],
        capabilities,
        ttlMs: 0,
        cacheScope: "private",
      });
    }
    if (method === "initialize")
      return JSON.stringify({ protocolVersion: "2025-11-25", capabilities, serverInfo });
    if (method === "ping") return '{"_meta":{}}';
    if (method === "tools/list") return `{"tools":${tools}}`;
    if (method === "tools/call") return (handlers[params.name] ?? handlers.mirror)?.(params, text, send);
    throw { code: -32_601, message: "Method not found" };
  }

  return async (text: string, send: Send): Promise<void> => {
    const message: Message = JSON.parse(text);
    heard.push(text);
    if (!message.method) return answers.get(message.id)?.(text);
    if (message.id === undefined) return;
    const id = JSON.stringify(message.id);
    try {
      const written = String(await resultOf(message, text, send));
      const needsType = modern && !written.includes("resultType");
      const result = needsType ? written.replace("{", '{"resultType":"complete",') : written;
      // The TypeScript SDK puts the id last, and most others first.
      const isIdLast = message.params?.arguments?.id === "last";
      send(
        isIdLast
          ? `{"result":${result},"jsonrpc":"2.0","id":${id}}`
          : `{"jsonrpc":"2.0","id":${id},"result":${result}}`,
      );
    } catch (error) {
      send(`{"jsonrpc":"2.0","id":${id},"error":${JSON.stringify(error)}}`);
    }
  };
}

if (import.meta.main) {
  const receive = createRawServer(JSON.parse(process.argv[2] ?? "{}"));
  for await (const line of createInterface({ input: process.stdin })) {
    void receive(line, (text) => process.stdout.write(`${text}\n`));
  }
}
