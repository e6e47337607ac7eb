import type { Turn } from "@dustbridge/dust-emulator";
import { assert, expect, test } from "vitest";
import type { Answer } from "../src/index.ts";
import { failureOf, question, workspace } from "./support/workspace.ts";

const email = { name: "send_email", server: "gmail", inputs: { to: "team@example.com" } };
const sendEmail = async (turn: Turn) => turn.say((await turn.askApproval(email)) ? "Sent" : "Not sent");

function firstPause({ pending: [pause] }: Answer) {
  assert(pause);
  return pause;
}

test.each([
  ["approve", "Sent"],
  ["reject", "Not sent"],
] as const)("an approval waits for the caller to %s", async (verb, text) => {
  const { dust, emulator, connect } = await workspace({ run: sendEmail });
  const paused = await dust.ask(question);
  const pending = [{ kind: "approval", tool: "send_email", server: "gmail", inputs: email.inputs }];
  expect(paused).toMatchObject({ status: "needs_approval", pending });
  expect(await connect().runs.wait(paused)).toMatchObject({ status: "needs_approval", pending });
  expect(await dust.runs.pending(paused.conversationId)).toEqual(paused.pending);
  expect(emulator.runs[0]?.approvals).toEqual([]);

  await dust.runs[verb](firstPause(paused));
  expect(await dust.runs.wait(paused)).toMatchObject({ status: "succeeded", text });
  expect((await failureOf(dust.runs.approve(firstPause(paused)))).code).toBe("conflict");
});

test("pauses that are settled inside the loop let the stream go on", async () => {
  const { dust } = await workspace({
    async run(turn) {
      const verdicts = await Promise.all([turn.askApproval(email), turn.askApproval({ name: "delete_all" })]);
      await turn.say(verdicts.join());
    },
  });
  const seen = [];
  for await (const event of dust.stream(question)) {
    if (event.type === "pause") {
      seen.push(event.pause.tool);
      await dust.runs[event.pause.tool === "send_email" ? "approve" : "reject"](event.pause);
    }
    if (event.type === "end") seen.push(event.answer.text);
  }
  expect(seen).toEqual(["send_email", "delete_all", "true,false"]);
});

test("an agent's question is ordinary text, since Dust gives it no question tool under the API", async () => {
  const { dust } = await workspace({ run: (turn) => turn.askQuestion({ question: "Which team?" }) });
  expect(await dust.ask(question)).toMatchObject({ status: "succeeded", text: "Which team?", pending: [] });
});

test("a question in Dust's web app is its author's to answer, and is not asked again on replay", async () => {
  const {
    dust: withKey,
    connect,
    emulator,
  } = await workspace({
    async run(turn) {
      const reply = await turn.askQuestion({ question: "Which team?", options: ["Support", "Sales"] });
      await turn.wait(200);
      await turn.say(`${reply.selectedOptions} ${reply.customResponse}`);
    },
  });
  const dust = connect({ apiKey: emulator.userToken });
  const paused = await dust.runs.wait(emulator.askInWebApp("Scripted", "Go on"));
  expect(paused).toMatchObject({
    status: "needs_answer",
    pending: [
      { kind: "question", question: "Which team?", options: [{ label: "Support" }, { label: "Sales" }] },
    ],
  });
  expect((await failureOf(withKey.runs.answer(firstPause(paused), {}))).code).toBe("forbidden");
  await dust.runs.answer(firstPause(paused), { selected: [1], text: "in Paris" });
  expect((await dust.runs.wait(paused)).text).toBe("1 in Paris");
});

test.each([{}, { fileName: "plan.pdf" }])(
  "a sign-in (%o) is a status with a link, but never for a key",
  async (options) => {
    const { dust, connect, emulator } = await workspace({ run: (turn) => turn.requireSignIn(options) });
    const answer = await connect({ apiKey: emulator.userToken }).ask(question);
    expect(answer).toMatchObject({ status: "needs_sign_in", pending: [{ kind: "sign_in" }] });
    expect(answer.url).toContain(answer.conversationId);
    expect((await dust.ask(question)).status).toBe("succeeded");
  },
);

test("a sub-agent that waits out of the key's reach is not shown as running for ever", async () => {
  const { dust } = await workspace({
    run: (turn) => turn.askApproval({ ...email, subAgent: "Concierge", isPrivate: true }),
  });
  const stuck = { status: "needs_sign_in", pending: [{ message: expect.stringContaining("cannot read") }] };
  const answer = await dust.ask(question);
  expect([answer, await dust.runs.get(answer), await dust.runs.wait(answer)]).toMatchObject([
    stuck,
    stuck,
    stuck,
  ]);
});

test("a sub-agent's approval is settled under the sub-agent's ids", async () => {
  const { dust, connect } = await workspace({
    run: async (turn) => turn.say(String(await turn.askApproval({ ...email, subAgent: "Concierge" }))),
  });
  const paused = await dust.ask(question);
  expect(firstPause(paused).conversationId).not.toBe(paused.conversationId);
  await dust.runs.approve(firstPause(await connect().runs.wait(paused)));
  expect((await dust.runs.wait(paused)).text).toBe("true");
});

test.each([undefined, "Concierge"])(
  "a pause (sub-agent: %s) is found after its events expired",
  async (subAgent) => {
    const { dust, faults } = await workspace({
      run: (turn) => turn.askApproval({ ...email, subAgent }),
      client: { silenceMs: 50 },
    });
    faults.add({ kind: "expired-events" });
    expect(await dust.ask(question)).toMatchObject({
      status: "needs_approval",
      pending: [{ tool: "send_email" }],
    });
  },
);

test("tools run unasked only when the caller says so", async () => {
  const { dust } = await workspace({ run: sendEmail });
  expect((await dust.ask({ ...question, skipToolsValidation: true })).text).toBe("Sent");
});
