import type { Expectation, Job } from "./job.ts";
import type { State } from "./world/world.ts";

export interface Verdict {
  /** What the job asked for and did not get. */
  undone: string[];
  /** Keys of the world's state that changed although the job did not ask for it. */
  unasked: string[];
}

export const isFinished = ({ undone, unasked }: Verdict): boolean => undone.length + unasked.length === 0;

/** Looks only at the end state and at the reply to each request, never at the calls. */
export function judge(
  { requests, changes = {} }: Job,
  before: State,
  after: State,
  replies: string[],
): Verdict {
  const unsaid = requests.flatMap(({ answer = [] }, n) =>
    answer.filter((fact) => !plain(replies[n] ?? "").includes(plain(fact))),
  );
  const wrong = Object.entries(changes).filter(([key, expected]) => !holds(expected, after[key]));
  return {
    undone: [
      ...unsaid.map((fact) => `The reply lacks "${fact}"`),
      ...wrong.map(([key]) => `${key} is ${JSON.stringify(after[key]?.slice(0, 200)) ?? "missing"}`),
    ],
    unasked: Object.keys({ ...before, ...after }).filter(
      (key) => before[key] !== after[key] && !(key in changes),
    ),
  };
}

/** Case, emphasis and separators of thousands do not matter. */
const plain = (text: string): string => text.toLowerCase().replace(/[,*`]/g, "");

function holds(expected: Expectation, value: string | undefined): boolean {
  if (value === undefined || expected === null) return value === undefined && expected === null;
  if (typeof expected === "string") return value.trimEnd() === expected.trimEnd();
  return expected.every((pattern) => pattern.test(value));
}
