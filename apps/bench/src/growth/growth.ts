import type { Row } from "../report/row.ts";
import { medians, type Rounds } from "../support/sampling.ts";

/** Multiplies every usual size. */
export type Scale = 1 | 10;

export interface GrowthCase<Subject> {
  /** Describes the larger input. */
  work: string;
  /** Does the work, checks the result, and resolves to the time that the work took. */
  time(subject: Subject, scale: Scale): Promise<number>;
}

/** Ten times the input, with a half again for noise and garbage collection. Quadratic work would show about 100. */
const LINEAR = 15;

export async function growthRows<Subject>(
  cases: readonly GrowthCase<Subject>[],
  subjects: { usual: Subject; large: Subject },
  rounds: Rounds = { warmUp: 1, rounds: 3 },
): Promise<Row[]> {
  const rows: Row[] = [];
  for (const { work, time } of cases) {
    const { usual, large } = await medians(rounds, {
      usual: () => time(subjects.usual, 1),
      large: () => time(subjects.large, 10),
    }).catch((cause: unknown) => Promise.reject(new Error(`${work} failed.`, { cause })));
    rows.push({
      work,
      unit: "ms",
      ours: large,
      beside: { name: "a tenth", value: usual },
      target: { ratio: LINEAR },
    });
  }
  return rows;
}
