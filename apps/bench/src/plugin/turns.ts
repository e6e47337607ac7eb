import assert from "node:assert/strict";
import type { Row } from "../report/row.ts";
import { type Launch, referenceServer } from "../support/programs.ts";
import { interleave, median } from "../support/sampling.ts";
import { scratchFolder } from "../support/scratch.ts";
import type { TurnResult } from "./agent-process.ts";
import type { Task } from "./scripted-model.ts";
import { productServers } from "./servers/launches.ts";
import { PEER, type RemoteAgent, spawnAgent } from "./spawn-agent.ts";
import { FOREIGN_TASK, PRODUCT_TASKS, referenceTasks } from "./tasks.ts";

interface Scene {
  tools: number;
  servers: Record<string, Launch>;
  tasks: Task[];
  /** Turns with the model's delay. At 5,000 tools the peer's prompts take the model a long time. */
  timedRounds: number;
  promptRatio: number;
  taskNeedingSearch?: Task;
}

export async function measureTurns(): Promise<Row[]> {
  await using folder = await scratchFolder();
  const servers = {
    everything: referenceServer("everything"),
    filesystem: referenceServer("filesystem", folder.path),
    memory: referenceServer("memory"),
  };
  const synthetic = (tools: number): Omit<Scene, "timedRounds"> => {
    return { tools, servers: productServers(tools), tasks: PRODUCT_TASKS, promptRatio: 0.1 };
  };
  return [
    ...(await play({
      tools: 36,
      servers,
      tasks: await referenceTasks(folder.path),
      timedRounds: 4,
      promptRatio: 0.5,
    })),
    ...(await play({ ...synthetic(500), timedRounds: 3, taskNeedingSearch: FOREIGN_TASK })),
    ...(await play({ ...synthetic(5_000), timedRounds: 1 })),
  ];
}

async function play({
  tools,
  servers,
  tasks,
  timedRounds,
  promptRatio,
  taskNeedingSearch,
}: Scene): Promise<Row[]> {
  const agents = await Promise.all([spawnAgent("ours", servers), spawnAgent("peer", servers)]);
  await using ours = agents[0];
  await using peer = agents[1];
  const [oursHas, peerHas] = await Promise.all([ours.connect(), peer.connect()]);
  // The everything server offers a few more tools to a client that can answer its questions.
  assert(peerHas === tools && oursHas >= tools, `Expected ${tools} tools, not ${oursHas} and ${peerHas}.`);

  const turns = (list: Task[], rounds: number, isDelayed: boolean): Promise<Turns> => {
    const by =
      (agent: RemoteAgent) =>
      (round: number): Promise<TurnResult> =>
        agent.turn(list[round % list.length] as Task, { isDelayed });
    return interleave({ warmUp: 0, rounds }, { ours: by(ours), peer: by(peer) });
  };
  // The turns that are counted also warm both agents up for those that are timed.
  const counted = await turns(tasks, tasks.length, false);
  const timed = await turns(tasks, timedRounds, true);
  const size = `${tools.toLocaleString("en")} tools`;
  const judged = (row: Row, ratio: number): Row => ({ ...row, target: { ratio }, chart: row.work });
  const rows = [
    judged(compare(`One-tool turn, ${size}: model calls`, counted, "calls"), 0.5),
    judged(compare(`One-tool turn, ${size}: prompt characters`, counted, "promptChars"), promptRatio),
    judged(compare(`One-tool turn, ${size}: wall time`, timed, "ms"), 0.5),
  ];
  if (!taskNeedingSearch) return rows;
  const searched = await turns([taskNeedingSearch], 1, false);
  return [
    ...rows,
    compare(`A turn that must search first, ${size}: model calls`, searched, "calls"),
    compare(`A turn that must search first, ${size}: prompt characters`, searched, "promptChars"),
  ];
}

type Turns = Record<"ours" | "peer", TurnResult[]>;

/** Counts are means, so that one task that needs an extra call shows. */
function compare(work: string, { ours, peer }: Turns, figure: keyof TurnResult): Row {
  function summarize(turns: TurnResult[]): number {
    const values = turns.map((turn) => turn[figure]);
    return figure === "ms" ? median(values) : values.reduce((sum, value) => sum + value) / values.length;
  }
  const unit = figure === "ms" ? "ms" : "count";
  return { work, unit, ours: summarize(ours), beside: { name: PEER, value: summarize(peer) } };
}
