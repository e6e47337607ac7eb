export interface Rounds {
  /** Rounds whose results are thrown away. */
  warmUp: number;
  rounds: number;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2;
}

export async function timed<Value>(work: () => Promise<Value>): Promise<{ ms: number; value: Value }> {
  const start = performance.now();
  const value = await work();
  return { ms: performance.now() - start, value };
}

export async function timeOf(work: () => Promise<unknown>): Promise<number> {
  return (await timed(work)).ms;
}

/** Runs the contenders in turn, with a new one first in each round, so that drift and order favour none. */
export async function interleave<Name extends string, Sample>(
  { warmUp, rounds }: Rounds,
  contenders: Record<Name, (round: number) => Promise<Sample>>,
): Promise<Record<Name, Sample[]>> {
  const names = Object.keys(contenders) as Name[];
  const samples = Object.fromEntries(names.map((name) => [name, [] as Sample[]])) as Record<Name, Sample[]>;
  for (let round = 0; round < warmUp + rounds; round++) {
    const first = round % names.length;
    for (const name of [...names.slice(first), ...names.slice(0, first)]) {
      const sample = await contenders[name](round);
      if (round >= warmUp) samples[name].push(sample);
    }
  }
  return samples;
}

export async function medians<Name extends string>(
  rounds: Rounds,
  contenders: Record<Name, (round: number) => Promise<number>>,
): Promise<Record<Name, number>> {
  const samples = Object.entries<number[]>(await interleave(rounds, contenders));
  return Object.fromEntries(samples.map(([name, values]) => [name, median(values)])) as Record<Name, number>;
}
