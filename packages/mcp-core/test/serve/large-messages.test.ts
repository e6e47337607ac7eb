import { Readable } from "node:stream";
import * as fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { readLines } from "../../src/serve/stdio/lines.ts";
import { host, post } from "../support/hosted.ts";

const large = (name: string) => ({ name, arguments: { data: "x".repeat(200_000) } });

describe.each([
  ["a declared length", {}],
  ["no declared length", { "transfer-encoding": "chunked" }],
])("over HTTP, a large body with %s", (_kind, headers) => {
  async function filledServer() {
    const server = await host({ maxHeldBytes: 300_000 });
    const holding = post(server.url, headers, large("hold"));
    await server.held;
    return { ...server, holding };
  }

  test("waits for room, while small calls go on", async () => {
    const { url, release } = await filledServer();
    const order: string[] = [];
    const waiting = post(url, headers, large("measure")).finally(() => order.push("large"));
    for (let calls = 0; calls < 5; calls++) expect(await post(url)).toMatchObject({ status: 200 });
    order.push("released");
    release();
    expect((await waiting).body).toContain("200000");
    expect(order).toEqual(["released", "large"]);
  });

  test("is told to retry when no room comes free, and is served afterwards", async () => {
    const { url, release, holding } = await filledServer();
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => void vi.useRealTimers());
    const refused = post(url, headers, large("measure"));
    while (vi.getTimerCount() === 0) await new Promise(setImmediate);
    vi.advanceTimersByTime(10_000);
    vi.useRealTimers();
    expect(await refused).toMatchObject({
      status: 503,
      headers: { "retry-after": "5" },
      body: expect.stringContaining("did not start"),
    });
    release();
    await holding;
    expect(await post(url, headers, large("measure"))).toMatchObject({ status: 200 });
  });

  test("is refused over the limit, and leaves its room to the next", async () => {
    const { url } = await host({ maxMessageBytes: 250_000, maxHeldBytes: 1 });
    const huge = { name: "measure", arguments: { data: "x".repeat(5_000_000) } };
    expect(await post(url, headers, huge)).toMatchObject({ status: 413 });
    expect(await post(url, headers, large("measure"))).toMatchObject({ status: 200 });
  });
});

test("on stdio, the id of an oversize request is found wherever it stands and however the bytes arrive", async () => {
  const id = fc.oneof(fc.integer(), fc.string({ unit: "binary" }));
  const params = fc.record({
    id,
    value: fc.jsonValue(),
    text: fc.string({ unit: fc.constantFrom(...'"\\{}[]\n') }),
  });
  const members = fc.tuple(id, params).chain(([id, params]) => {
    const all = Object.entries({
      jsonrpc: "2.0",
      id,
      method: "m",
      params: { ...params, pad: "x".repeat(50) },
    });
    return fc.shuffledSubarray(all, { minLength: all.length });
  });
  const property = fc.asyncProperty(members, fc.integer({ min: 1, max: 200 }), async (entries, step) => {
    const request = Object.fromEntries(entries);
    const reply = { id: 1, result: request };
    const bytes = Buffer.from(`${JSON.stringify(request)}\r\n${JSON.stringify(reply)}\n{}\n`);
    const chunks = Array.from({ length: Math.ceil(bytes.length / step) }, (_, n) =>
      bytes.subarray(n * step, (n + 1) * step),
    );
    const lines = [];
    for await (const { requestId, bytes } of readLines(Readable.from(chunks), 50))
      lines.push([requestId, bytes?.toString()]);
    expect(lines).toEqual([
      [request.id, undefined],
      [undefined, undefined],
      [undefined, "{}\n"],
    ]);
  });
  await fc.assert(property, { seed: 7, numRuns: 200 });
});
