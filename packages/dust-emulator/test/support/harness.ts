import { onTestFinished } from "vitest";
import { type AgentDefinition, type EmulatorOptions, startEmulator } from "../../src/index.ts";

export const CONTEXT = { username: "tester", timezone: "UTC" };

export function message(content: string, agent = "sysThink01", context = {}) {
  return { content, mentions: [{ configurationId: agent }], context: { ...CONTEXT, ...context } };
}

export function scripted(run: AgentDefinition["run"], options?: EmulatorOptions) {
  return start({ agents: [{ name: "Scripted", sId: "sysThink01", run }], ...options });
}

/** An emulator that closes with the test, and plain `fetch` calls to it. */
export async function start(options?: EmulatorOptions) {
  const dust = await startEmulator(options);
  onTestFinished(dust.close);
  const base = `${dust.url}/api/v1/w/${dust.workspaceId}/`;

  function send(
    path: string,
    body?: unknown,
    { token = dust.apiKey, ...init }: RequestInit & { token?: string } = {},
  ) {
    return fetch(new URL(path, base), {
      method: body === undefined ? "GET" : "POST",
      body: body instanceof FormData ? body : JSON.stringify(body),
      ...init,
      headers: {
        authorization: `Bearer ${token}`,
        ...(body instanceof FormData ? {} : { "content-type": "application/json" }),
        ...init.headers,
      },
    });
  }

  async function json(...request: Parameters<typeof send>) {
    return JSON.parse(await (await send(...request)).text());
  }

  /** The status and Dust's error type, as in "404 file_not_found". */
  async function refusal(...request: Parameters<typeof send>) {
    const response = await send(...request);
    return `${response.status} ${JSON.parse(await response.text()).error?.type}`;
  }

  async function ask(content = "What is a feedback loop?", extras = {}, token = dust.apiKey) {
    const { conversation } = await json(
      "assistant/conversations",
      { message: message(content), ...extras },
      { token },
    );
    const reply = conversation.content.at(-1)[0];
    const path = `assistant/conversations/${conversation.sId}`;
    return {
      reply,
      path,
      messagePath: `${path}/messages/${reply.sId}`,
      events: `${path}/messages/${reply.sId}/events`,
    };
  }

  async function blocked(path: string, count = 1) {
    for (;;) {
      const { blockedActions } = await json(`${path}/actions/blocked`);
      if (blockedActions.length >= count) return blockedActions;
    }
  }

  return { dust, send, json, refusal, ask, blocked };
}

export function eventsIn(body: string) {
  return body
    .split("\n\n")
    .filter((frame) => frame.startsWith('data: {"eventId"'))
    .map((frame) => JSON.parse(frame.slice("data: ".length)));
}

/** Reads until `marker` has come, then tells whether the stream also ended of its own accord. */
export async function readUntil(response: Response, marker: string) {
  const reader = (response.body as ReadableStream<Uint8Array>).getReader();
  let text = "";
  let ended = false;
  const finished = (async () => {
    for (let part = await reader.read(); !part.done; part = await reader.read())
      text += Buffer.from(part.value);
    ended = true;
  })();
  const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
  while (!ended && !text.includes(marker)) await pause(5);
  await Promise.race([finished, pause(100)]);
  const result = { text, ended };
  await reader.cancel();
  return result;
}
