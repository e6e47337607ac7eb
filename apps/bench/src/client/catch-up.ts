import assert from "node:assert/strict";
import { createDustClient } from "@dustbridge/dust-client";
import type { Row } from "../report/row.ts";
import { type RemoteEmulator, spawnEmulator } from "../support/emulator.ts";
import { medians } from "../support/sampling.ts";
import { answerTo, questionFor, type Script, WRITER } from "../support/script.ts";
import type { Worker } from "../support/worker.ts";
import type { ClientApi } from "./client-process.ts";
import { OFFICIAL } from "./contenders.ts";
import { spawnClient } from "./spawn-client.ts";

const SCENES = [
  { work: "Catching up on 120 events", events: 120, cuts: 0 },
  { work: "Catching up on 1,000 events", events: 1_000, cuts: 0 },
  { work: "A stream cut three times", events: 40, cuts: 3 },
];
const CHARS_IN_AN_EVENT = 16;

type Play = (client: Worker<ClientApi>, reconnectDelay?: number) => Promise<number>;

export async function measureCatchUp(onlyWaiting: () => void): Promise<Row[]> {
  await using emulator = await spawnEmulator();
  await using ours = await spawnClient("ours", emulator.address);
  await using official = await spawnClient("official", emulator.address);

  const played = [];
  for (const scene of SCENES) {
    const play = await stage(emulator, scene);
    const times = await medians(
      { warmUp: 5, rounds: 15 },
      { ours: () => play(ours), undelayed: () => play(official, 0) },
    );
    played.push({ work: scene.work, play, ...times });
  }

  // With its default delay the SDK sleeps through nearly all of this, so each scene runs once, side by side.
  onlyWaiting();
  const rows = played.map(async ({ work, play, ours, undelayed }): Promise<Row[]> => {
    const beside = { name: OFFICIAL, value: await play(official) };
    return [
      { work, unit: "ms", ours, beside, target: { ratio: 0.05 }, chart: work },
      {
        work: "The same, with `reconnectDelay: 0`",
        unit: "ms",
        ours,
        beside: { name: OFFICIAL, value: undelayed },
      },
    ];
  });
  return (await Promise.all(rows)).flat();
}

/** The run is left unfinished: given a finished one, our client would read the stored answer and no events. */
async function stage(emulator: RemoteEmulator, { events, cuts }: (typeof SCENES)[number]): Promise<Play> {
  const script: Script = { seed: events, chars: 2 * events * CHARS_IN_AN_EVENT, pause: "cancel" };
  const textSoFar = answerTo(script)
    .slice(0, events * CHARS_IN_AN_EVENT)
    .trimEnd();
  const dust = createDustClient(emulator.address);
  const run = await dust.runs.start({ agent: { id: WRITER }, query: questionFor(script) });
  return async (client, reconnectDelay) => {
    const path = run.messageId;
    const fault = await emulator.addFault({
      kind: "cut-stream",
      afterEvents: 10,
      how: "eof",
      times: cuts,
      path,
    });
    const { totalMs } = await client.catchUp(run, textSoFar, reconnectDelay);
    assert.equal(await emulator.hitsOf(fault), cuts);
    return totalMs;
  };
}
