import type { AgentDefinition, Turn } from "@dustbridge/dust-emulator";
import { assert, expect, test } from "vitest";
import type { DustClientOptions } from "../src/index.ts";
import { question, searchResult, workspace } from "./support/workspace.ts";

/** Scripted hands over to Desk, which hands over to Expert. */
function chain(expert: AgentDefinition["run"], client?: Partial<DustClientOptions>) {
  return workspace({
    client,
    async run(turn) {
      await turn.say("One moment.");
      await turn.tool({
        name: "write",
        files: [{ title: "brief.md", contentType: "text/markdown", content: "a" }],
      });
      await turn.handOver("Desk");
    },
    extraAgents: [
      { name: "Desk", instructions: "Secret rules", run: (turn) => turn.handOver("Expert") },
      { name: "Expert", sId: "expert", run: expert },
    ],
  });
}

async function cite(turn: Turn) {
  await turn.wait(50);
  await turn.tool({ name: "search", output: [searchResult("ab1", "Loops")] });
  await turn.say("The answer :cite[ab1].");
}

test("the answer is that of the last agent, under the ids of the first", async () => {
  const { dust, emulator } = await chain(cite);
  const answer = await dust.ask(question);
  expect(answer).toMatchObject({
    status: "succeeded",
    text: "The answer [1].",
    citations: [{ title: "Loops" }],
    files: [{ name: "brief.md" }],
    messageId: emulator.runs[0]?.messageId,
    handovers: [
      { name: "Desk" },
      { name: "Expert", agentId: "expert", messageId: emulator.runs[2]?.messageId },
    ],
  });
  expect(await dust.runs.get(answer)).toEqual(answer);
  expect(await dust.runs.wait({ conversationId: answer.conversationId })).toEqual(answer);
});

test("an answer cites the same sources when it is followed as when it is read later", async () => {
  const { dust } = await workspace({
    async run(turn) {
      await turn.tool({ name: "search", output: [searchResult("zz9", "Routing")] });
      await turn.handOver("Expert");
    },
    extraAgents: [{ name: "Expert", run: (turn) => turn.say("So :cite[zz9]. ").then(() => cite(turn)) }],
  });
  const answer = await dust.ask(question);
  expect(answer.citations).toMatchObject([{ title: "Loops" }]);
  expect(await dust.runs.get(answer)).toEqual(answer);
});

test("a stream tells who takes over, and sets their text apart", async () => {
  const { dust } = await chain(cite);
  const shown = (await Array.fromAsync(dust.stream(question))).map((event) => {
    if (event.type === "handover") return `<${event.name}>`;
    return event.type === "text" ? event.text : "";
  });
  expect(shown.join("")).toBe("One moment.\n\n<Desk><Expert>The answer [1].");
});

test("a handover is found after the events have expired", async () => {
  const { dust, faults } = await chain(cite, { silenceMs: 20 });
  faults.add({ kind: "expired-events" });
  expect((await dust.ask(question)).text).toBe("The answer [1].");
});

test("the last agent's approval reaches the caller, even one who skips validation", async () => {
  const { dust, connect } = await chain(async (turn) =>
    turn.say(`${await turn.askApproval({ name: "send" })}`),
  );
  const paused = await dust.ask({ ...question, skipToolsValidation: true });
  expect(paused.status).toBe("needs_approval");
  const [pause] = (await connect().runs.get(paused)).pending;
  assert(pause);
  await dust.runs.approve(pause);
  expect((await dust.runs.wait(paused)).text).toBe("true");
});

test("the last agent's failure is the run's", async () => {
  const { dust } = await chain((turn) => turn.fail("Model down"));
  expect(await dust.ask(question)).toMatchObject({ status: "failed", error: { message: "Model down" } });
});

test("cancelling stops the agent that took over", async () => {
  const { dust, emulator } = await chain((turn) => turn.wait());
  const run = await dust.runs.start(question);
  await expect.poll(() => emulator.runs).toHaveLength(3);
  expect((await dust.runs.get(run)).status).toBe("running");
  await dust.runs.cancel(run);
  expect((await dust.runs.wait(run)).status).toBe("cancelled");
});

test("cancelling in the middle of a handover stops the agent that is about to take over", async () => {
  const { dust, emulator } = await workspace({
    run: (turn) => turn.handOver("Expert", { durationMs: 500 }),
    extraAgents: [{ name: "Expert", run: (turn) => turn.wait() }],
  });
  for await (const event of dust.stream(question)) {
    if (event.type !== "tool") continue;
    await dust.runs.cancel(emulator.runs[0] ?? { conversationId: "", messageId: "" });
    break;
  }
  await expect.poll(() => emulator.runs[1]?.status).toBe("cancelled");
});

test("a transcript leaves out Dust's prompts, and the addressee stays the agent that was asked", async () => {
  const { dust, emulator } = await chain(cite);
  const { conversationId } = await dust.ask(question);
  const { messages } = await dust.conversations.get(conversationId);
  expect(messages.map((message) => "author" in message && message.author)).toEqual([
    "api",
    "Scripted",
    "Desk",
    "Expert",
  ]);
  expect(JSON.stringify(messages)).not.toContain("Secret rules");
  expect(await dust.runs.addressee({ conversationId })).toEqual({ id: "scripted", name: "Scripted" });

  await dust.ask({ ...question, agent: "Expert", conversationId });
  expect((await dust.runs.addressee({ conversationId })).name).toBe("Expert");
  expect((await dust.runs.addressee({ conversationId, messageId: emulator.runs[2]?.messageId })).name).toBe(
    "Scripted",
  );
});
