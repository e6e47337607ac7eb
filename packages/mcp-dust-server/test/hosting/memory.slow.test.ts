import { request } from "node:http";
import { expect, test, vi } from "vitest";
import { dustEnv, startHttp } from "../support/bin.ts";
import { eventually, scene, startDust, WAYS } from "../surface/scene.ts";

const MIB = 1024 * 1024;
const SMALL_HEAP = { NODE_OPTIONS: "--max-old-space-size=80 --max-semi-space-size=2" };
const attach = (length: number) => ({
  query: "Read",
  attachments: [{ name: "a.txt", text: "x".repeat(length) }],
});

test.each(["current stdio", "v1 stdio"] as const)("on %s, an oversize message fails alone", async (way) => {
  const resume = Promise.withResolvers<void>();
  const { call, dust } = await scene({ way, script: (turn) => resume.promise.then(() => turn.say("Done.")) });
  const inFlight = call("ask_agent", { query: "Wait" });
  await expect(call("ask_agent", attach(73 * MIB))).rejects.toThrow(/too large.*75497472 bytes/);
  resume.resolve();
  expect((await inFlight).data.answer).toBe("Done.");
  expect(dust.runs).toHaveLength(1);
});

test("on stdio, a large message that finds no room is told to retry, and room comes back", async () => {
  const resume = Promise.withResolvers<void>();
  const { call, dust } = await scene({
    env: SMALL_HEAP,
    script: (turn) => resume.promise.then(() => turn.say("Done.")),
  });
  const first = call("ask_agent", attach(10 * MIB));
  await expect(call("ask_agent", attach(10 * MIB))).rejects.toThrow(/did not start.*Retry/);
  expect(await call("list_agents")).toMatchObject({ isError: false });
  resume.resolve();
  await first;
  expect((await call("ask_agent", attach(10 * MIB))).data.answer).toBe("Done.");
  expect(dust.runs).toHaveLength(2);
});

test.each(WAYS.filter((way) => way !== "v1 stdio"))(
  "on %s, a message is let go when its call ends",
  async (way) => {
    const { call } = await scene({ way, env: SMALL_HEAP, script: (turn) => turn.say("Done.") });
    for (let calls = 0; calls < 12; calls++) {
      expect((await call("ask_agent", attach(8 * MIB))).data.answer).toBe("Done.");
    }
  },
);

test("an older HTTP client that vanishes after a garbage collection has its run cancelled at once", async () => {
  const dust = await startDust({ script: (turn) => turn.wait() });
  const collector = "data:text/javascript,setInterval(()=>{gc();console.log()},20).unref()";
  const env = { ...dustEnv(dust), MCP_TIMEOUT: "600", NODE_OPTIONS: `--expose-gc --import=${collector}` };
  await using server = await startHttp({ env });
  const params = { name: "ask_agent", arguments: { agent: "Scripted", query: "Wait" } };
  const headers = { "content-type": "application/json", accept: "application/json, text/event-stream" };
  const sent = request(server.url, { method: "POST", headers }).on("error", () => {});
  sent.end(JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params }));

  await eventually(() => expect(dust.runs).toHaveLength(1));
  const collections = server.output.stdout.length;
  await eventually(() => expect(server.output.stdout.length).toBeGreaterThan(collections + 3));
  sent.destroy();
  // Sooner than the keep-alive, at 15 s, could find the connection closed.
  await vi.waitFor(() => expect(dust.runs[0]?.status).toBe("cancelled"), 10_000);
  await eventually(() => expect(server.output.stderr).toContain('"outcome":"abandoned"'));
});
