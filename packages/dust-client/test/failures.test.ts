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

  test("a harmless request meets the socket that Dust may have closed", async () => {
    vi.useFakeTimers({ toFake: ["Date"], shouldAdvanceTime: true });
    onTestFinished(() => void vi.useRealTimers());
    const { dust, faults, emulator } = await workspace();
    await dust.verify();
    vi.setSystemTime(Date.now() + 5_000);
    const staleSocket = faults.add({ kind: "reset", times: 1 });
    expect((await dust.ask(question)).status).toBe("succeeded");
    expect([staleSocket.hits, emulator.runs.length]).toEqual([1, 1]);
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

describe("errors", () => {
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
