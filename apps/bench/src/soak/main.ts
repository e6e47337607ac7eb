import { publish, readSeed } from "../report/findings.ts";
import { timed } from "../support/sampling.ts";
import { judge } from "./judge.ts";
import { describeSoak } from "./report.ts";
import { runSoak } from "./run-soak.ts";

const script = "bench:soak";
const seed = readSeed(script, "Runs the plugin on a real Eliza runtime, while its servers are killed.");
const plan = { seed, rooms: 50, stages: 8, turnsPerStage: 5, killShare: 0.15, limitMs: 30 * 60_000 };
const turns = plan.rooms * plan.stages * plan.turnsPerStage;

console.log(`Taking ${turns} turns. This takes some minutes.\n`);
const { ms, value: result } = await timed(() => runSoak(plan));

for (const turn of result.badTurns.slice(0, 10)) console.error("A bad turn:", turn);
if (Object.values(judge(result)).some((count) => count !== 0) || result.verdicts.length < turns)
  process.exitCode = 1;
await publish({ script, title: "Plugin soak", seed, ms, paragraphs: describeSoak(plan, result) });
