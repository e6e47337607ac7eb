import type { Row } from "../report/row.ts";
import { medians } from "../support/sampling.ts";

/** Multiplies every usual size. */
export type Scale = 1 | 10;

/** By a description of the larger input: does the work, checks the result, and resolves to the time taken. */
export type GrowthCases<Subject> = Record<string, (scale: Scale, subject: Subject) => Promise<number>>;

/** Ten times the input, with a half again for noise and garbage collection. Quadratic work would show about 100. */
const LINEAR = 15;

export async function growthRows<Subject>(
  cases: GrowthCases<Subject>,
  usual: Subject,
  large: Subject,
): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [work, time] of Object.entries(cases)) {
    const { tenth, ours } = await medians(
      { warmUp: 0, rounds: 3 },
      { tenth: () => time(1, usual), ours: () => time(10, large) },
    ).catch((cause: unknown) => Promise.reject(new Error(`${work} failed.`, { cause })));
    rows.push({
      work,
      unit: "ms",
      ours,
      beside: { name: "a tenth", value: tenth },
      target: { ratio: LINEAR },
    });
  }
  return rows;
}
