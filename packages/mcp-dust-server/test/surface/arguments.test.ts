import { expect, test } from "vitest";
import { scene } from "./scene.ts";

test.each([
  [{ conversationId: "abc" }, "Use conversation_id"],
  [{ agent_name: "Concierge" }, "Use agent"],
])("a misspelt argument (%o) is refused before a run starts", async (slip, cure) => {
  const { call, dust } = await scene({ script: (turn) => turn.say("Hello") });
  expect(await call("ask_agent", { query: "Go", ...slip })).toMatchObject({
    isError: true,
    text: expect.stringContaining(cure),
  });
  expect(dust.runs).toEqual([]);
});

test("nulls and unrelated fields are ignored", async () => {
  const { call } = await scene({ script: (turn) => turn.say("Hello") });
  const args = { query: "Go", conversation_id: null, new_conversation: true };
  expect((await call("ask_agent", args)).data.answer).toBe("Hello");
});

test("a mistyped flag is explained in the host", async () => {
  const { call } = await scene({ args: ["--readonly"] });
  expect((await call("ask_agent", { query: "Go" })).text).toContain("--read-only");
});

test("deleting a document that does not exist is an error", async () => {
  const { call } = await scene({ args: ["--toolsets", "write"] });
  expect((await call("delete_document", { source: "Runbooks", document_id: "nope" })).isError).toBe(true);
});

test("a question keeps what its options mean, and a single choice takes one", async () => {
  const options = [{ label: "Prod", description: "live customers" }, "Staging"];
  const { call } = await scene({ script: (turn) => turn.askQuestion({ question: "Where?", options }) });
  const { text, data } = await call("ask_agent", { query: "Go" });
  expect(text).toContain("Prod: live customers");
  const both = await call("respond_to_agent", { ...data.pending[0], answer: ["Prod", "Staging"] });
  expect(both.text).toContain("one option only");
});

test("a single choice takes one option, however the options are spelt", async () => {
  const options = ["Prod", "Staging"];
  const { call, dust } = await scene({ script: (turn) => turn.askQuestion({ question: "Where?", options }) });
  const [pending] = (await call("ask_agent", { query: "Go" })).data.pending;
  const both = await call("respond_to_agent", { ...pending, answer: ["prod", " STAGING"] });
  expect(both.text).toContain("one option only");
  await call("respond_to_agent", { ...pending, answer: ["Staging", "staging"] });
  expect(dust.runs[0]?.answers).toEqual([{ selectedOptions: [1] }]);
});

test("of two options that differ only in case, the one given is chosen", async () => {
  const options = ["mW", "MW"];
  const { call, dust } = await scene({ script: (turn) => turn.askQuestion({ question: "Unit?", options }) });
  const [pending] = (await call("ask_agent", { query: "Go" })).data.pending;
  await call("respond_to_agent", { ...pending, answer: "MW" });
  expect(dust.runs[0]?.answers).toEqual([{ selectedOptions: [1] }]);
});

test("a look-up that hangs does not hold up the next call", async () => {
  const { call, dust } = await scene({ env: { MCP_TIMEOUT: "3" } });
  dust.faults.add({ kind: "latency", ms: 20_000, times: 1 });
  expect((await call("search_knowledge", { query: "bottleneck" })).isError).toBe(true);
  expect((await call("search_knowledge", { query: "bottleneck" })).text).toContain("Bottlenecks");
});
