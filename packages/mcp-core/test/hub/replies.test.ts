import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { LineBuffer } from "../../src/hub/connection/framing.ts";
import type { ServerConfig } from "../../src/hub/index.ts";
import { listen } from "./support/http-servers.ts";
import { fixture, readyHub, textOf } from "./support/hub.ts";

const HANDSHAKE = {
  protocolVersion: "2025-06-18",
  capabilities: {},
  serverInfo: { name: "raw", version: "1" },
};

/** Like the faulty server's `raw` tool, it answers a call with its `text`, with the id in place of `ID`. */
async function rawRemote(
  kind: "json" | "stream" | "sse",
  handshake: object = HANDSHAKE,
): Promise<ServerConfig> {
  const headers = { "content-type": kind === "json" ? "application/json" : "text/event-stream" };
  const events = new TransformStream<Uint8Array, Uint8Array>();
  const writer = events.writable.getWriter();
  const emit = (event: string) => void writer.write(Buffer.from(`${event}\n\n`)).catch(() => {});
  emit("event: endpoint\ndata: /messages");
  const { url } = await listen(async (request) => {
    if (request.method !== "POST")
      return kind === "sse" ? new Response(events.readable, { headers }) : new Response("", { status: 405 });
    const { id, method, params } = JSON.parse(await request.text());
    if (id === undefined) return new Response("", { status: 202 });
    const usual =
      method === "initialize" ? { result: handshake } : { error: { code: -32_601, message: "No" } };
    const text =
      params?.arguments?.text.replaceAll("ID", id) ?? JSON.stringify({ jsonrpc: "2.0", id, ...usual });
    if (kind !== "sse") return new Response(kind === "json" ? text : `data: ${text}\n\n`, { headers });
    emit(`data: ${text}`);
    return new Response("", { status: 202 });
  });
  return { url, transport: kind === "sse" ? "sse" : "auto" };
}

const reply = (rest: string) => `{"jsonrpc":"2.0","id":ID,${rest}}`;
const saying = (text: string) => `"result":{"content":[{"type":"text","text":"${text}"}]}`;

async function rawCaller(config: ServerConfig) {
  const { hub } = await readyHub(config);
  return (text: string) => hub.callTool("s", "raw", { text });
}

describe.each([
  ["stdio", async () => fixture("faulty-server").config],
  ["a JSON response", () => rawRemote("json")],
  ["a response stream", () => rawRemote("stream")],
  ["SSE", () => rawRemote("sse")],
])("a malformed reply over %s", (_name, create) => {
  it("fails at once, with its cause", async () => {
    const call = await rawCaller(await create());
    const causes = {
      '"result":null': 'not usable: its "result" is null',
      '"result":"done"': 'not usable: its "result" is "done"',
      '"result":{"content":[],"isError":"no"}': "tools/call: isError: Invalid input: expected boolean",
      '"result":{"content":[],"structuredContent":NaN}': "not usable: it is not valid JSON",
      '"other":1': 'not usable: its "result" is missing',
      '"error":"boom"': "boom",
      '"error":{"code":"E_BOOM","message":"boom"}': "boom",
    };
    for (const [rest, cause] of Object.entries(causes)) {
      await expect(call(reply(rest))).rejects.toMatchObject({
        code: "server_error",
        mayHaveRun: true,
        message: expect.stringContaining(cause),
      });
    }
  });

  it("keeps the valid blocks beside one that is unknown", async () => {
    const call = await rawCaller(await create());
    const content = [
      { type: "text", text: "hi", annotations: null },
      { type: "json", json: { a: 1 } },
      "bare",
    ];
    expect((await call(reply(`"result":${JSON.stringify({ content })}`))).content).toEqual(
      ["hi", '{"type":"json","json":{"a":1}}', "bare"].map((text) => ({ type: "text", text })),
    );
  });

  it("is recovered when its meaning is clear", async () => {
    const call = await rawCaller(await create());
    for (const text of [
      reply(`${saying("é")},"error":null`),
      `{"id":ID,${saying("é")}}`,
      reply('"result":{"content":[{"type":"text","text":"é"}],"isError":null,"_meta":null}'),
    ]) {
      expect(textOf(await call(text))).toBe("é");
    }
  });
});

it.each([{ name: "raw" }, { name: "raw", version: 1, title: null }, undefined])(
  "connects to a server that introduces itself as %j",
  async (serverInfo) => {
    const { state } = await readyHub(await rawRemote("json", { ...HANDSHAKE, serverInfo }));
    expect(state().status).toBe("connected");
  },
);

it("says in one line what a handshake lacks", async () => {
  const { state } = await readyHub(await rawRemote("json", { ...HANDSHAKE, capabilities: 7 }));
  expect(state().error).toMatch(/^Its answer was not usable: .*capabilities: .*expected object.*$/);
});

describe("stdout", () => {
  it.each([
    ["text with no line end", "working..."],
    ["a progress bar", "10%\r90%\r"],
    ["a log entry with no line end", '{"level":"info"}'],
    ["a log entry with the same id", '{"level":"warn","id":ID,"error":"slow"}\n'],
    ["a log of another reply", `upstream said ${reply(saying("wrong"))}\n`],
  ])("gives the reply after %s", async (_name, before) => {
    const call = await rawCaller(fixture("faulty-server").config);
    expect(textOf(await call(before + reply(saying("right"))))).toBe("right");
  });

  it("fails a call when the server closes it", async () => {
    const { hub } = await readyHub(fixture("faulty-server").config);
    await expect(hub.callTool("s", "close_stdout")).rejects.toThrow("closed its stdout");
  });

  it("reads the same however it is cut into chunks", async () => {
    const text = fc.string({ unit: fc.constantFrom(..."a\n\ré😀") });
    await fc.assert(
      fc.property(text, fc.integer({ min: 1, max: 5 }), (lines, size) => {
        const [bytes, buffer] = [Buffer.from(`${lines}\n`), new LineBuffer(() => undefined)];
        let read = "";
        for (let at = 0; at < bytes.length; at += size) read += buffer.push(bytes.subarray(at, at + size));
        expect(read).toBe(`${lines}\n`);
      }),
      { seed: 20_270_102 },
    );
  });
});
