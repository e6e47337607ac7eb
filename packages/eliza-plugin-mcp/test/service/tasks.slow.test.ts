import type { ElicitResult, TaskHandle } from "@dustbridge/mcp-core/hub";
import { describe, expect, it, vi } from "vitest";
import type { Message } from "../support/raw-server.ts";
import { answering, eventually, rawEntry, referenceServer, serviceFor, textOf } from "../support/wire.ts";

const ID = "1234567890123456789";
const RESULT = { content: [{ type: "text", text: "done" }], structuredContent: { id: "ID" } };
const question = {
  method: "elicitation/create",
  params: { message: "Go on?", requestedSchema: { type: "object", properties: {} } },
};
const failureOf = (call: Promise<unknown>) => call.catch((error: unknown) => error);

/** A server with one task, in either form, whose state the test sets. */
async function taskServer(modern: boolean) {
  const server = {
    task: { status: "working" } as Record<string, unknown>,
    /** The HTTP status with which it answers everything. */
    outage: 0,
    isForgotten: false,
    requests: [] as Message[],
    got: (method: string) => server.requests.filter((request) => request.method === method),
    polled: (times: number) => {
      const enough = server.got("tasks/get").length + times;
      return eventually(() => expect(server.got("tasks/get").length).toBeGreaterThanOrEqual(enough));
    },
    complete: () =>
      Object.assign(server, { task: { status: "completed", ...(modern && { result: RESULT }) } }),
  };
  function outcomeOf(method = "") {
    const task = { taskId: "t1", pollInterval: 1, pollIntervalMs: 1, ...server.task };
    if (method === "tools/call") return { result: modern ? { resultType: "task", ...task } : { task } };
    if (server.isForgotten) return { error: { code: -32_602, message: "No such task" } };
    if (method !== "tasks/result") return { result: { resultType: "complete", ...task } };
    return task.status === "completed"
      ? { result: RESULT }
      : { error: { code: -32_603, message: "Not now" } };
  }
  const tools = '[{"name":"slow","execution":{"taskSupport":"optional"}}]';
  const capabilities = { tools: {}, ...(!modern && { tasks: { requests: { tools: { call: {} } } } }) };
  const entry = await rawEntry("JSON", { modern, tools, capabilities }, (message) => {
    server.requests.push(message);
    if (server.outage) return [server.outage, ""];
    if (!/^tasks\/|^tools\/call/.test(message.method ?? "")) return undefined;
    const reply = JSON.stringify({ jsonrpc: "2.0", id: message.id, ...outcomeOf(message.method) });
    return [200, reply.replace('"ID"', ID)];
  });
  return Object.assign(server, { entry });
}

describe.each([
  ["the extension", true],
  ["2025-11-25", false],
])("a task of %s", (_form, modern) => {
  it("outlasts the timeout and an outage, with its progress and an exact result", async () => {
    const server = await taskServer(modern);
    server.task.statusMessage = "Reading";
    const { service } = await serviceFor({ ...server.entry, timeout: 1 });
    const onProgress = vi.fn();
    const result = service.callTool("s", "slow", {}, { onProgress });
    await server.polled(6);
    server.outage = 503;
    await server.polled(1);
    server.outage = 0;
    server.complete();
    expect(JSON.stringify((await result).structuredContent)).toBe(`{"id":${ID}}`);
    expect(onProgress.mock.calls).toEqual([[{ progress: 1, message: "Reading" }]]);
    expect(server.got("tools/call")).toHaveLength(1);
    const asked = modern ? '"io.modelcontextprotocol/tasks":{}' : '"task":{}';
    expect(JSON.stringify(server.got("tools/call"))).toContain(asked);
  });

  it("is cancelled with its call", async () => {
    const server = await taskServer(modern);
    const { call } = await serviceFor(server.entry);
    const stop = new AbortController();
    const outcome = call("slow", {}, { signal: stop.signal, onTask: () => stop.abort() });
    await expect(outcome).rejects.toMatchObject({ code: "cancelled", mayHaveRun: true });
    expect(server.got("tasks/cancel")).toMatchObject([{ params: { taskId: "t1" } }]);
  });

  it("lives on when the agent stops, and is resumed from what was stored", async () => {
    const server = await taskServer(modern);
    const first = await serviceFor(server.entry);
    const onTask = vi.fn<(task: TaskHandle) => void>();
    const outcome = failureOf(first.call("slow", {}, { onTask }));
    await server.polled(1);
    await first.service.stop();
    expect(await outcome).toMatchObject({ code: "task_detached", mayHaveRun: true });
    const stored = JSON.stringify(onTask.mock.calls[0]?.[0]);
    expect(stored).toBe('{"version":1,"taskId":"t1"}');

    server.outage = 503;
    const { service } = await serviceFor(server.entry);
    const resumed = service.resumeTask("s", JSON.parse(stored));
    server.outage = 0;
    server.complete();
    expect(textOf(await resumed)).toBe("done");
    expect(server.got("tasks/cancel")).toEqual([]);
  });

  it.each([
    [{ isForgotten: true }, "task_lost", "No such task"],
    [{ task: { status: "cancelled" } }, "task_lost", "cancelled the task"],
    [{ task: { status: "failed", error: { code: -32_603, message: "Not now" } } }, "server_error", "Not now"],
  ])("fails its call after %j", async (state, code, cause) => {
    const server = Object.assign(await taskServer(modern), state);
    const { service } = await serviceFor(server.entry);
    await expect(service.resumeTask("s", { version: 1, taskId: "t1" })).rejects.toMatchObject({
      code,
      message: expect.stringContaining(cause),
      mayHaveRun: true,
    });
  });
});

describe("the extension's questions", () => {
  const asking = async () =>
    Object.assign(await taskServer(true), {
      task: { status: "input_required", inputRequests: { q1: question } },
    });
  const neverAnswering = () => answering().mockImplementation(() => new Promise<ElicitResult>(() => {}));

  it("are asked once, however often they are repeated", async () => {
    const server = await asking();
    const { call } = await serviceFor(server.entry);
    const onElicit = answering();
    const result = call("slow", {}, { onElicit });
    await server.polled(3);
    server.complete();
    expect(await result).toBe("done");
    expect(onElicit).toHaveBeenCalledOnce();
    expect(server.got("tasks/update")).toMatchObject([
      { params: { inputResponses: { q1: { action: "accept" } } } },
    ]);
  });

  it("are withdrawn when they are settled elsewhere, and not answered when the agent stops", async () => {
    const server = await asking();
    const { service, call } = await serviceFor(server.entry);
    const onElicit = neverAnswering();
    const outcome = failureOf(call("slow", {}, { onElicit }));
    await eventually(() => expect(onElicit).toHaveBeenCalledOnce());
    Object.assign(server.task, { inputRequests: { q2: question } });
    await server.polled(3);
    expect(onElicit.mock.calls.map(([, { signal }]) => signal.aborted)).toEqual([true, false]);
    await service.stop();
    expect(await outcome).toMatchObject({ code: "task_detached" });
    expect(server.got("tasks/update")).toEqual([]);
  });
});

it("cancels a task whose handle comes after its call was cancelled", async () => {
  const { call } = await serviceFor(await rawEntry("stdio", { modern: true }));
  const stop = new AbortController();
  const outcome = failureOf(
    call("wait", { result: '{"resultType":"task","taskId":"late"}' }, { signal: stop.signal }),
  );
  await call("heard");
  stop.abort();
  await outcome;
  await call("release");
  await eventually(async () => expect(await call("heard")).toMatch(/tasks\/cancel.*"late"/));
});

it("gives up on a task whose server stays away, and says why", async () => {
  const server = await taskServer(true);
  const { call } = await serviceFor({ ...server.entry, timeout: 1 });
  await expect(
    call("slow", {}, { onTask: () => Object.assign(server, { outage: 503 }) }),
  ).rejects.toMatchObject({
    code: "timeout",
    message: expect.stringMatching(/no status of its task for 5 s.*HTTP 503/),
  });
});

it("gives each of two people the question of their own research by the everything server", async () => {
  const { call, state } = await serviceFor(referenceServer("everything"));
  await eventually(() => expect(JSON.stringify(state()?.tools)).toContain("simulate-research-query"));
  await Promise.all(
    ["python", "mercury"].map(async (topic) => {
      const onElicit = answering({ action: "accept", content: { interpretation: `${topic} as meant` } });
      const report = await call(
        "simulate-research-query",
        { topic, ambiguous: true },
        { caller: topic, onElicit },
      );
      expect(onElicit.mock.calls).toMatchObject([[{ message: expect.stringContaining(topic) }, {}]]);
      expect(report).toContain(`${topic} as meant`);
    }),
  );
});
