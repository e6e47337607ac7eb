import type { Row } from "../report/row.ts";
import { type DustAddress, spawnEmulator } from "../support/emulator.ts";
import { outputOf } from "../support/programs.ts";
import { medians, type Rounds } from "../support/sampling.ts";
import type { Script } from "../support/script.ts";
import type { Reading } from "./client-process.ts";
import { type ClientName, OFFICIAL } from "./contenders.ts";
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
  const cold = await medians(
    { warmUp: 0, rounds: 7 },
    {
      ours: () => coldStart("ours", emulator.address),
      official: () => coldStart("official", emulator.address),
    },
  );
  return [
    noSlower("Time to first token", firstToken),
    noSlower("CPU time for an answer of 200 events", cpu),
    noSlower("Time to import the client", imports),
    noSlower("Import and first token, in a new process", cold),
  ];
}

type Pair = Record<ClientName, number>;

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

/** Catches whatever an import has put off until the first request. */
async function coldStart(name: ClientName, address: DustAddress): Promise<number> {
  await using client = await spawnClient(name, address);
  return client.loadMs + (await client.ask({ seed: 0, chars: 64 })).firstTokenMs;
}
