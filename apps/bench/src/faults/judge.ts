import type { RunRecord } from "@dustbridge/dust-emulator";
import { labelsIn, sourceOf } from "./agent.ts";
import { causeOf } from "./causes.ts";
import { type QuestionRecord, type Reply, repliesTo } from "./records.ts";

export type Run = Pick<RunRecord, "query" | "conversationId" | "messageId">;

/** For each promise, the questions on which it was broken. */
export type Breaches = Record<keyof typeof CHECKS, QuestionRecord[]>;

/** `runs` are those that Dust started for this question. */
type Check = (question: QuestionRecord, runs: readonly Run[]) => boolean;

const CHECKS = {
  "Wrong answers": (question) => repliesTo(question).some((reply) => !isRight(reply, question)),
  "Answers given to the wrong caller": (question, runs) =>
    repliesTo(question).some((reply) => !belongsTo(reply, question, runs)),
  "Runs started twice": (_question, runs) => runs.length > 1,
  "Calls that hang": (question) =>
    question.calls.some(({ kind }) => kind === "hang") || repliesTo(question).at(-1)?.status === "running",
  "Failures that do not say why": ({ calls }) =>
    calls.some((call) => call.kind === "failure" && !causeOf(call.message)),
  "Calls that crossed subjects": ({ strangerCall }) => strangerCall?.ending === "served",
} satisfies Record<string, Check>;

/** Holds what callers saw against Dust's own list of the runs that it started. */
export function judge(questions: readonly QuestionRecord[], runs: readonly Run[]): Breaches {
  const runsFor = Map.groupBy(runs, ({ query }) => query);
  const breaking = (check: Check): QuestionRecord[] =>
    questions.filter((question) => check(question, runsFor.get(question.query) ?? []));
  return Object.fromEntries(
    Object.entries(CHECKS).map(([name, check]) => [name, breaking(check)]),
  ) as Breaches;
}

/** The agent never fails and nobody cancels it, so any other status is wrong too. */
function isRight({ status, answer, citations }: Reply, { query, rightAnswer }: QuestionRecord): boolean {
  if (status === "running") return rightAnswer.startsWith(answer);
  const sources = citations.map(({ url }) => url).join();
  return status === "succeeded" && answer === rightAnswer && sources === sourceOf(query);
}

function belongsTo(reply: Reply, { query, earlier }: QuestionRecord, runs: readonly Run[]): boolean {
  const hasOwnIds = runs.some(
    ({ conversationId, messageId }) =>
      conversationId === reply.conversation_id && messageId === reply.message_id,
  );
  const words = [reply.answer, ...reply.citations.map(({ url }) => url)];
  return (
    hasOwnIds &&
    words.flatMap((text = "") => labelsIn(text)).every((label) => label === query || earlier.includes(label))
  );
}
