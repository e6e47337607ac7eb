import { causeOf } from "./causes.ts";
import { type CallRecord, type QuestionRecord, repliesTo } from "./records.ts";

/** What a run went through. Zero breaches would mean little if these were zero too. */
export interface Tally {
  questions: number;
  answered: number;
  followUps: Crossings;
  /** Calls of `get_answer` that got a reply. */
  continuations: Crossings;
  /** Failed calls, by cause. */
  failures: Record<string, number>;
}

interface Crossings {
  all: number;
  /** Served by another replica than the reply before. */
  crossed: number;
}

export function tally(questions: readonly QuestionRecord[]): Tally {
  const served = new Map(
    questions.map(({ query, calls }) => [query, calls.filter(({ kind }) => kind === "reply")]),
  );
  const followUps = questions.map(({ query, earlier }) => [
    served.get(earlier.at(-1) ?? "")?.at(-1),
    served.get(query)?.[0],
  ]);
  const continuations = [...served.values()].flatMap((calls) =>
    calls.map((call, at) => [calls[at - 1], call]),
  );
  const failures: Tally["failures"] = {};
  for (const call of questions.flatMap(({ calls }) => calls)) {
    if (call.kind !== "failure") continue;
    const cause = causeOf(call.message)?.name ?? "No reason given";
    failures[cause] = (failures[cause] ?? 0) + 1;
  }
  return {
    questions: questions.length,
    answered: questions.filter((question) => repliesTo(question).at(-1)?.status === "succeeded").length,
    followUps: countCrossings(followUps),
    continuations: countCrossings(continuations),
    failures,
  };
}

function countCrossings(pairs: (CallRecord | undefined)[][]): Crossings {
  const crossings = pairs.flatMap(([before, after]) =>
    before && after ? [before.replica !== after.replica] : [],
  );
  return { all: crossings.length, crossed: crossings.filter(Boolean).length };
}
