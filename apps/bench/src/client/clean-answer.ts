import type { Row } from "../report/row.ts";
import { spawnEmulator } from "../support/emulator.ts";
import { outputOf } from "../support/programs.ts";
import { medians, type Rounds } from "../support/sampling.ts";
import type { Script } from "../support/script.ts";
import type { Reading } from "./client-process.ts";
import { OFFICIAL } from "./contenders.ts";
import { spawnClient } from "./spawn-client.ts";

export async function measureCleanAnswer(): Promise<Row[]> {
  await using emulator = await spawnEmulator();
  await using ours = await spawnClient("ours", emulator.address);
  await using official = await spawnClient("official", emulator.address);
  const compare = (figure: keyof Reading, rounds: Rounds, script: Omit<Script, "seed">): Promise<Pair> =>
    medians(rounds, {
      ours: async (seed) => (await ours.ask({ ...script, seed }))[figure],
      official: async (seed) => (await official.ask({ ...script, seed }))[figure],
    });

  const firstToken = await compare("firstTokenMs", { warmUp: 100, rounds: 200 }, { chars: 64, delayMs: 1 });
  const cpu = await compare("cpuMs", { warmUp: 5, rounds: 15 }, { chars: 3_200, delayMs: 1 });
  const imports = await medians(
    { warmUp: 1, rounds: 11 },
    {
      ours: () => importTime("@dustbridge/dust-client", "createDustClient"),
      official: () => importTime("@dust-tt/client", "DustAPI"),
    },
  );
  return [
    noSlower("Time to first token", firstToken),
    noSlower("CPU time for an answer of 200 events", cpu),
    noSlower("Time to import the client", imports),
  ];
}

type Pair = Record<"ours" | "official", number>;

function noSlower(work: string, { ours, official }: Pair): Row {
  const beside = { name: OFFICIAL, value: official };
  return { work, unit: "ms", ours, beside, target: { ratio: 1 }, chart: work };
}

async function importTime(name: string, entryPoint: string): Promise<number> {
  const program = `
    const start = performance.now();
    const { ${entryPoint} } = await import("${name}");
    console.log(performance.now() - start);
    if (typeof ${entryPoint} !== "function") process.exit(1);`;
  const args = ["--input-type=module", "--eval", program];
  return Number(await outputOf({ command: process.execPath, args, env: { NODE_ENV: "production" } }));
}
