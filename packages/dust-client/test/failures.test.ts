import { inspect } from "node:util";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createDustClient } from "../src/index.ts";
import { failureOf, question, workspace } from "./support/workspace.ts";

describe("a question is never billed twice", () => {
  test.each([{ kind: "lost-reply" }, { kind: "server-error", afterProcessing: true }] as const)(
    "after $kind",
    async (fault) => {
      const { dust, faults, emulator } = await workspace();
      const { conversationId } = await dust.conversations.create().then(({ id }) => ({ conversationId: id }));
      faults.add({ ...fault, method: "POST" });
      expect((await failureOf(dust.ask(question))).code).toBe("outcome_unknown");
      expect((await failureOf(dust.ask({ ...question, conversationId }))).code).toBe("outcome_unknown");
      expect(emulator.runs).toHaveLength(2);
    },
  );

  test.each([
    ["Node", []],
    ["Bun", ["GET"]],
  ])("on %s, a question after an idle time is preceded by %j", async (runtime, probes) => {
    vi.useFakeTimers({ toFake: ["Date"], shouldAdvanceTime: true });
    onTestFinished(() => void vi.useRealTimers().unstubAllGlobals());
    if (runtime === "Bun") vi.stubGlobal("Bun", {});
    const { dust, emulator } = await workspace();
    await dust.verify();
    vi.setSystemTime(Date.now() + 5_000);
    await dust.runs.start(question);
    expect(emulator.requests.slice(1).map(({ method }) => method)).toEqual([...probes, "POST"]);
  });

  test("a question that is abandoned while it waits out a limit is not sent again", async () => {
    const { dust, faults, emulator } = await workspace();
    const { id: conversationId } = await dust.conversations.create();
    const limit = faults.add({ kind: "rate-limit", status: 403, times: 1, retryAfterSeconds: 1 });
    const controller = new AbortController();
    const asking = dust.ask({ ...question, conversationId, signal: controller.signal });
    await expect.poll(() => limit.hits, { interval: 5 }).toBe(1);
    controller.abort();
    await expect(asking).rejects.toMatchObject({ name: "AbortError" });
    faults.add({ kind: "latency", ms: 1_200 });
    await dust.verify();
    expect(emulator.runs).toEqual([]);
  });
});

describe("retries", () => {
  test("safe requests survive resets, lost replies and 5xx", async () => {
    const { dust, faults } = await workspace();
    faults.add({ kind: "reset", times: 1 });
    faults.add({ kind: "lost-reply", times: 1 });
    faults.add({ kind: "server-error", status: 502, html: true, times: 1 });
    expect(await dust.agents.list()).not.toEqual([]);
  });

  test.each(["breaks off", "stalls"])("a reply that %s is asked for again", async (how) => {
    let attempts = 0;
    const broken = new ReadableStream({
      pull: (body) => (how === "stalls" ? new Promise(() => {}) : body.error()),
    });
    const fetch = async () => (attempts++ ? Response.json({ exists: true }) : new Response(broken));
    await createDustClient({
      workspaceId: "w",
      apiKey: "sk-key",
      baseUrl: "http://127.0.0.1",
      timeoutMs: 500,
      fetch,
    }).verify();
    expect(attempts).toBe(2);
  });

  test.each([403, 429] as const)("a passing %i is waited out", async (status) => {
    const { dust, faults, emulator } = await workspace();
    faults.add({ kind: "rate-limit", status, times: 1 });
    expect((await dust.ask(question)).status).toBe("succeeded");
    expect(emulator.runs).toHaveLength(1);
  });

  test.each([undefined, 3_600])("the wait has a bound (Retry-After: %s)", async (retryAfterSeconds) => {
    const { dust, faults } = await workspace({ client: { maxRateLimitWaitMs: 100 } });
    const limit = faults.add({ kind: "rate-limit", retryAfterSeconds });
    expect(await failureOf(dust.verify())).toMatchObject({ code: "rate_limited", status: 429 });
    expect(limit.hits).toBe(retryAfterSeconds ? 1 : 2);
  });

  test.each([
    { kind: "spending-cap" },
    { kind: "api-error", status: 403, type: "credits_exhausted" },
  ] as const)("a spending limit ($kind) is not retried", async (fault) => {
    const { dust, faults } = await workspace();
    const cap = faults.add(fault);
    expect([(await failureOf(dust.ask(question))).code, cap.hits]).toEqual(["spending_limit", 1]);
  });
});

describe("limits", () => {
  test("a spending cap on a follow-up is a 403, and is reported at once in Dust's words", async () => {
    const { dust, faults } = await workspace();
    const { conversationId } = await dust.ask(question);
    const cap = faults.add({ kind: "spending-cap" });
    const error = await failureOf(dust.ask({ ...question, conversationId }));
    expect([error.code, error.status, cap.hits]).toEqual(["spending_limit", 403, 1]);
    expect(error.message).toContain("monthly usage cap");
  });

  test.each([
    ["text", "inline", 2],
    ["a file", new TextEncoder().encode("uploaded"), 1],
  ])(
    "a rate-limited first question with %s keeps it, and makes no conversation for each attempt",
    async (_, data, made) => {
      const { dust, faults, sent, emulator } = await workspace({
        run: (turn) => turn.say(turn.attachments.map(({ text }) => text)),
      });
      faults.add({
        kind: "rate-limit",
        status: 403,
        path: /(conversations|messages)$/,
        times: 4,
        retryAfterSeconds: 0.01,
      });
      const answer = await dust.ask({ ...question, title: "Kept", attachments: [{ name: "a.txt", data }] });
      expect(answer.text).toBe(await new Blob([data]).text());
      expect((await dust.conversations.get(answer.conversationId)).title).toBe("Kept");
      expect([sent("POST", "/conversations").length, emulator.runs.length]).toEqual([made, 1]);
    },
  );
});

describe.each(["redirect", "html", "json", "empty"] as const)("when a gateway answers (%s)", (reply) => {
  test("no write counts as done", async () => {
    const { dust, faults } = await workspace({ run: (turn) => turn.askApproval({ name: "send" }) });
    const run = await dust.ask(question);
    const action = { ...run, actionId: run.pending[0]?.actionId ?? "" };
    const { fileId } = await dust.files.upload({ name: "a.txt", data: "a" });
    const { documents, tables } = dust.knowledge;
    for (const method of ["POST", "PATCH", "DELETE"]) faults.add({ kind: "gateway", reply, method });

    const writes = [
      dust.ask(question),
      dust.ask({ ...question, conversationId: run.conversationId }),
      dust.runs.approve(action),
      dust.runs.reject(action),
      dust.runs.answer(action, { text: "a" }),
      dust.runs.cancel(run),
      dust.runs.retry(run),
      dust.runs.feedback(run, { thumb: "up" }),
      dust.conversations.create(),
      dust.conversations.setTitle(run.conversationId, "a"),
      dust.conversations.attach(run.conversationId, [{ name: "a", data: "a" }]),
      dust.files.upload({ name: "a.txt", data: "a" }),
      dust.files.delete(fileId),
      documents.upsert("Runbooks", { id: "a", text: "a" }),
      documents.delete("Runbooks", "on-call"),
      tables.upsert("Runbooks", { name: "a", description: "a" }),
      tables.upsertRows("Runbooks", "incidents", [{ id: "a", values: {} }]),
      dust.apps.start({ spaceId: "vlt_company", appId: "app_wordcount", specificationHash: "a", inputs: [] }),
    ];
    for (const error of await Promise.all(writes.map(failureOf))) expect(error.message).toContain("gateway");
  });

  test("a run is not taken to wait for nobody", async () => {
    const { dust, faults } = await workspace();
    const { id } = await dust.conversations.create();
    faults.add({ kind: "gateway", reply });
    expect((await failureOf(dust.runs.pending(id))).code).toBe("unexpected_response");
  });
});

describe("errors", () => {
  test.each([
    ["workspace_can_use_product_required_error", "plan with API access"],
    ["workspace_auth_error", "is published"],
  ])("a 403 %s does not send people for a stronger key", async (type, cure) => {
    const { dust, faults } = await workspace();
    faults.add({ kind: "api-error", status: 403, type });
    const { message } = await failureOf(dust.verify());
    expect(message).toContain(cure);
    expect(message).not.toMatch(/admin|create/i);
  });

  test("a 401 names the setting and the other region", async () => {
    const settingNames = { apiKey: "DUST_API_KEY", baseUrl: "DUST_DOMAIN" };
    const { dust } = await workspace({ client: { apiKey: "sk-wrong-key", settingNames } });
    const error = await failureOf(dust.verify());
    expect(error).toMatchObject({ code: "unauthorized", status: 401, type: "invalid_api_key_error" });
    expect(error.message).toMatch(/Check DUST_API_KEY.*set DUST_DOMAIN to https:\/\/eu\.dust\.tt/);
  });

  test("a refused connection means that nothing was started", async () => {
    const { dust, emulator } = await workspace({ client: { maxRetries: 0 } });
    await emulator.close();
    const error = await failureOf(dust.ask(question));
    expect([error.code, error.message]).toEqual(["unavailable", expect.stringContaining("ECONNREFUSED")]);
  });

  test("the key is in no error, even if Dust echoes it", async () => {
    const { dust, faults, emulator } = await workspace({ client: { maxRetries: 0, timeoutMs: 2_000 } });
    faults.add({ kind: "api-error", status: 400, type: "x", message: `Bad ${emulator.apiKey}`, times: 1 });
    const echoed = await failureOf(dust.verify());
    faults.add({ kind: "reset" });
    expect(inspect([echoed, await failureOf(dust.verify())], { depth: 9 })).not.toContain(emulator.apiKey);
  });

  test.each([
    [{ apiKey: "" }, "apiKey is missing"],
    [{ apiKey: "sk-one\ntwo" }, "apiKey holds a space"],
    [{ silenceMs: Number.POSITIVE_INFINITY }, "silenceMs must be a number"],
    [{ workspaceId: " " }, "workspaceId is missing"],
    [{ baseUrl: "http://example.com" }, "must start with https://"],
    [{ baseUrl: "example.com" }, "must be an address"],
  ])("%o is refused", (options, message) => {
    const valid = { workspaceId: "w", apiKey: "sk-key", baseUrl: "http://127.0.0.1" };
    expect(() => createDustClient({ ...valid, ...options })).toThrow(message);
  });
});
