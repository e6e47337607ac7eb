import { expect, test } from "vitest";
import { failureOf, question, workspace } from "./support/workspace.ts";

test("reads a conversation whole, in part and page by page, starting nothing", async () => {
  const { dust, emulator } = await workspace({ run: (turn) => turn.say(`Re: ${turn.query}`) });
  const { id } = await dust.conversations.create({ title: "Draft" });
  for (const query of ["a", "b", "c"]) await dust.ask({ ...question, query, conversationId: id });
  await dust.conversations.setTitle(id, "Letters");

  const whole = await dust.conversations.get(id);
  const messages = ["a", "b", "c"].flatMap((text) => [
    { role: "user", author: "api", username: "api", text },
    { role: "agent", author: "Scripted", status: "succeeded", text: `Re: ${text}` },
  ]);
  expect(whole).toMatchObject({ title: "Letters", hasMore: false, messages });
  expect(await dust.conversations.get(id, { limit: 2 })).toMatchObject({
    hasMore: true,
    messages: messages.slice(-2),
  });
  expect(await Array.fromAsync(dust.conversations.messages(id, { pageSize: 4 }))).toEqual(
    whole.messages.toReversed(),
  );
  expect(emulator.runs).toHaveLength(3);
});

test("feedback needs a person", async () => {
  const { dust, sent } = await workspace();
  const answer = await dust.ask(question);
  expect((await failureOf(dust.runs.feedback(answer, { thumb: "up" }))).message).toContain("needs a person");
  await dust.runs.feedback(answer, { thumb: "down", comment: "Too short", email: "member@example.com" });
  expect(sent("POST", "/feedbacks")[1]?.body).toEqual({
    thumbDirection: "down",
    feedbackContent: "Too short",
  });
});

test("credits count the runs that have ended", async () => {
  const { dust } = await workspace();
  const { id } = await dust.conversations.create();
  expect(await dust.conversations.credits(id)).toBe(0);
  await dust.ask({ ...question, conversationId: id });
  expect(await dust.conversations.credits(id)).toBe(2);
});
