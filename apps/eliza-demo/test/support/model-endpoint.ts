import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { answerPrompt } from "../../src/stand-in/stand-in.ts";

export const MODEL_KEY = "model-key-for-tests";
export const LOCAL_MODEL = "small-model";

interface Message {
  content: string | [{ text: string }];
}

interface Body {
  model?: string;
  input?: Message[];
  messages?: Message[];
}

/** Each maker's answer, by the path of its request. */
const ANSWERS: Record<string, (text: string) => object> = {
  "/v1/responses": (text) => ({
    id: "resp_1",
    created_at: 0,
    model: "model",
    output: [
      {
        type: "message",
        role: "assistant",
        id: "msg_1",
        content: [{ type: "output_text", text, annotations: [] }],
      },
    ],
    usage: { input_tokens: 1, output_tokens: 1 },
  }),
  "/v1/messages": (text) => ({
    type: "message",
    content: [{ type: "text", text }],
    stop_reason: "end_turn",
    usage: { input_tokens: 1, output_tokens: 1 },
  }),
  "/api/chat": (content) => ({
    model: LOCAL_MODEL,
    created_at: "2027-01-01T00:00:00Z",
    message: { role: "assistant", content },
    done: true,
    eval_count: 1,
    eval_duration: 1,
    total_duration: 1,
  }),
};

function respond(
  { url: path = "", headers }: IncomingMessage,
  body: Body,
  model: typeof answerPrompt,
): [number, object] {
  if (path === "/api/show") return [body.model === LOCAL_MODEL ? 200 : 404, {}];
  const key = headers["x-api-key"] ?? headers.authorization?.replace("Bearer ", "");
  if (path.startsWith("/v1") && key !== MODEL_KEY) {
    return [401, { type: "error", error: { type: "authentication_error", message: `Bad key ${key}` } }];
  }
  const wrap = ANSWERS[path];
  const content = (body.input ?? body.messages)?.at(-1)?.content;
  if (!wrap || !content) return [404, {}];
  return [200, wrap(model(typeof content === "string" ? content : content[0].text))];
}

/** OpenAI's, Anthropic's and Ollama's APIs on loopback, answering by the stand-in's rules unless given a `model`. */
export async function startModelEndpoint(model = answerPrompt) {
  const posts: string[] = [];
  const server = createServer(async (request, response) => {
    if (request.method === "POST" && request.url !== "/api/show") posts.push(request.url ?? "");
    const [status, json] = respond(request, JSON.parse((await text(request)) || "{}"), model);
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(json));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server[Symbol.asyncDispose]());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, posts };
}
