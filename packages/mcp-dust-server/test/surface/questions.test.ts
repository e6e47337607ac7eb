import { expect, test } from "vitest";
import { sceneWithQuestion } from "./scene.ts";

test("a question has no form, takes options and own words, and no approval", async () => {
  const { call, data, forms } = await sceneWithQuestion(
    { question: "Where?", options: ["EU", "US", "Asia"], multiSelect: true },
    { person: () => ({ action: "accept" }) },
  );
  expect(forms).toEqual([]);
  expect(data).toMatchObject({ status: "needs_answer", pending: [{ options: ["EU", "US", "Asia"] }] });
  expect((await call("respond_to_agent", { ...data.pending[0], approve: true })).text).toContain(
    "pass `answer`",
  );
  const done = await call("respond_to_agent", { ...data.pending[0], answer: ["asia", "Mars"] });
  expect(JSON.parse(done.data.answer)).toEqual({ selectedOptions: [2], customResponse: "Mars" });
});

test("a question keeps what its options mean, and a single choice takes one, however it is spelt", async () => {
  const options = [{ label: "Prod", description: "live customers" }, "Staging"];
  const { call, dust, text, data } = await sceneWithQuestion({ question: "Where?", options });
  expect(text).toContain("Prod: live customers");
  const both = await call("respond_to_agent", { ...data.pending[0], answer: ["prod", " STAGING"] });
  expect(both.text).toContain("one option only");
  await call("respond_to_agent", { ...data.pending[0], answer: ["Staging", "staging"] });
  expect(dust.runs[0]?.answers).toEqual([{ selectedOptions: [1] }]);
});

test("of two options that differ only in case, the one given is chosen", async () => {
  const { call, dust, data } = await sceneWithQuestion({ question: "Unit?", options: ["mW", "MW"] });
  await call("respond_to_agent", { ...data.pending[0], answer: "MW" });
  expect(dust.runs[0]?.answers).toEqual([{ selectedOptions: [1] }]);
});
