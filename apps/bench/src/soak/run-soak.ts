import { type Agent, newRoom, startAgent } from "@dustbridge/eliza-demo/agent";
import type { McpService } from "@dustbridge/eliza-plugin-mcp";
import mcpPlugin from "@dustbridge/eliza-plugin-mcp";
import { sleep } from "@dustbridge/mcp-core/backoff";
import type { Service } from "@elizaos/core";
import { seededRandom } from "../support/random.ts";
import { waitFor } from "../support/waiting.ts";
import { countDescriptors, readGauges } from "./gauges.ts";
import { type SoakEvidence, type TurnRecord, verdictOn } from "./judge.ts";
import { createSoakModel } from "./model.ts";
import { type SoakServers, startServers } from "./servers.ts";
import { LATEST_KILL_MS, planTurns, SERVERS, wordsFor } from "./turns.ts";

const TURN_LIMIT_MS = 180_000;
/** Lets idle connections close. */
const REST_MS = 1_500;

export interface SoakPlan {
  seed: number;
  rooms: number;
  /** The gauges are read after each stage. The first is the warm-up. */
  stages: number;
  /** For each room. */
  turnsPerStage: number;
  killShare: number;
  /** After this, no room begins another turn. */
  limitMs: number;
}

export interface SoakResult extends SoakEvidence {
  /** Only these are kept, or the soak would measure the growth of its own records. */
  badTurns: TurnRecord[];
  kills: number;
}

export async function runSoak(plan: SoakPlan): Promise<SoakResult> {
  await using servers = await startServers();
  const result: SoakResult = {
    verdicts: [],
    badTurns: [],
    readings: [],
    leftoverProcesses: 0,
    kills: 0,
  };
  const model = createSoakModel(({ server, killAfterMs }) => {
    if (killAfterMs !== undefined) setTimeout(() => servers.kill(server) && result.kills++, killAfterMs);
  });
  const agent = await startAgent({
    character: {
      name: "Clerk",
      bio: "Stamps tickets.",
      settings: { mcp: JSON.stringify({ servers: servers.entries }) },
    },
    plugins: [model.plugin, mcpPlugin],
  });
  try {
    const random = seededRandom(plan.seed);
    const deadline = AbortSignal.timeout(plan.limitMs);
    const rooms = Array.from({ length: plan.rooms }, (_, number) => ({
      room: newRoom(),
      turns: planTurns(random, number, plan.stages * plan.turnsPerStage, plan.killShare),
    }));
    await allConnected(agent);
    for (let stage = 0; stage < plan.stages && !deadline.aborted; stage++) {
      const talks = rooms.map(async ({ room, turns }) => {
        for (const turn of turns.slice(stage * plan.turnsPerStage).slice(0, plan.turnsPerStage)) {
          if (deadline.aborted) return;
          const reply = await replyInTime(model.during(turn, () => agent.say(wordsFor(turn), room)));
          note({ turn, reply }, result);
        }
      });
      await Promise.all(talks);
      await readAtRest(agent, servers, result);
    }
  } finally {
    await agent.stop();
  }
  return { ...result, leftoverProcesses: await servers.countPluginProcesses() };
}

function note(turn: TurnRecord, result: SoakResult): void {
  const verdict = verdictOn(turn);
  result.verdicts.push(verdict);
  if (verdict === "no reply" || verdict === "wrong reply") result.badTurns.push(turn);
}

/** A turn that throws or never ends has given no reply. */
function replyInTime(turn: ReturnType<Agent["say"]>): Promise<TurnRecord["reply"]> {
  const { promise, resolve } = Promise.withResolvers<string>();
  const timer = setTimeout(resolve, TURN_LIMIT_MS, "");
  turn.then(
    (sent) => resolve(sent.map(({ text }) => text).join("\n")),
    () => resolve(""),
  );
  return promise.finally(() => clearTimeout(timer));
}

async function allConnected({ runtime }: Agent): Promise<void> {
  await waitFor("every server to connect", () => {
    const states = runtime.getService<McpService & Service>("mcp")?.getServers() ?? [];
    return states.filter(({ status }) => status === "connected").length === SERVERS.length;
  });
}

async function readAtRest(
  agent: Agent,
  servers: SoakServers,
  { readings, verdicts }: SoakResult,
): Promise<void> {
  await sleep(LATEST_KILL_MS * 2);
  await allConnected(agent);
  await sleep(REST_MS);
  // Idle connections close by themselves, late on a busy machine. Those that do not are counted.
  const earlier = readings[0]?.descriptors ?? Number.POSITIVE_INFINITY;
  await waitFor("idle connections to close", () => countDescriptors() <= earlier, 5_000).catch(() => {});
  // Eliza keeps every message's state for good, which would hide a leak of ours.
  agent.runtime.stateCache.clear();
  const gauges = await readGauges();
  readings.push({ ...gauges, turns: verdicts.length, processes: await servers.countPluginProcesses() });
}
