import { expect, test } from "vitest";
import { rightAnswer, sourceOf } from "../../src/faults/agent.ts";
import { judge, type Run } from "../../src/faults/judge.ts";
import type { Outcome, Reply } from "../../src/faults/records.ts";
import { seededRandom } from "../../src/support/random.ts";

const random = seededRandom(1);
const query = "caller1-question1";
const earlier = ["caller1-question0"];
const text = rightAnswer(random, query, earlier);
const run: Run = { query, conversationId: "ours", messageId: "first" };
const neighbour: Run = { query: "caller2-question1", conversationId: "theirs", messageId: "second" };

function reply(changes: Partial<Reply> = {}): Outcome {
  const ids = { conversation_id: run.conversationId, message_id: run.messageId };
  const citations = [{ url: sourceOf(query) }];
  return { kind: "reply", reply: { status: "succeeded", answer: text, citations, ...ids, ...changes } };
}

const draft = (answer: string) => reply({ status: "running", answer, citations: [] });
const failure = (message: string): Outcome => ({ kind: "failure", message, isError: true });

function brokenBy(outcomes: Outcome[], runs = [run, neighbour]) {
  const calls = outcomes.map((outcome) => ({ ...outcome, replica: "one" }));
  const breaches = judge([{ query, earlier, rightAnswer: text, calls }], runs);
  return Object.entries(breaches).flatMap(([name, questions]) => questions.map(() => name));
}

test("passes a right answer, after a refusal and drafts that end anywhere", () => {
  const refusal = failure("The server is stopping and did not start this request.");
  const drafts = Array.from(text, (_, length) => draft(text.slice(0, length)));
  expect(brokenBy([refusal, ...drafts, reply()])).toEqual([]);
});

test.each([
  ["a lost piece", [reply({ answer: text.replace("größer", "") })]],
  ["a broken character", [reply({ answer: text.replace("流", "\uFFFD") })]],
  ["a lost citation", [reply({ citations: [] })]],
  ["a follow-up that lost its conversation", [reply({ answer: rightAnswer(random, query, []) })]],
  ["a draft that repeats itself", [draft(`${query} follows ${query} follows`), reply()]],
  ["a run that was cancelled", [reply({ status: "cancelled" })]],
])("counts %s as a wrong answer", (_name, outcomes) => {
  expect(brokenBy(outcomes)).toEqual(["Wrong answers"]);
});

test.each([
  ["conversation", { conversation_id: neighbour.conversationId }],
  ["message", { message_id: neighbour.messageId }],
  ["text", { answer: rightAnswer(random, neighbour.query, []) }],
  ["source", { citations: [{ url: sourceOf(neighbour.query) }] }],
])("counts another caller's %s as given to the wrong caller", (_name, changes) => {
  expect(brokenBy([reply(changes)])).toContain("Answers given to the wrong caller");
});

test("counts a second run, even though the answer is right", () => {
  expect(brokenBy([reply()], [run, { ...run, messageId: "again" }])).toEqual(["Runs started twice"]);
});

test("counts a call that never returns, and an answer that never ends, as hanging", () => {
  expect(brokenBy([{ kind: "hang" }])).toEqual(["Calls that hang"]);
  expect(brokenBy([draft(""), draft("")])).toEqual(["Calls that hang"]);
});

test.each(["", "fetch failed", "<h1>502 Bad Gateway</h1>"])(
  "counts the failure %j as unexplained",
  (message) => {
    expect(brokenBy([failure(message)])).toEqual(["Failures that do not say why"]);
  },
);

test.each([
  ["served", 1],
  ["refused", 0],
] as const)("counts a stranger's call that was %s as %i that crossed subjects", (ending, crossed) => {
  const question = {
    query,
    earlier,
    rightAnswer: text,
    calls: [],
    strangerCall: { tool: "get_answer", ending },
  };
  expect(judge([question], [run])["Calls that crossed subjects"]).toHaveLength(crossed);
});
