import type { Row } from "../report/row.ts";
import { referenceServer } from "../support/programs.ts";
import type { PluginName } from "./agent.ts";
import { PEER, spawnAgent } from "./remote-agent.ts";
import { HANGING_SERVER } from "./servers/launches.ts";

const HEALTHY = Array.from({ length: 9 }, (_, n) => `memory${n + 1}`);
const SERVERS = {
  hanging: HANGING_SERVER,
  ...Object.fromEntries(HEALTHY.map((key) => [key, referenceServer("memory")])),
};

export async function measureHangingServer(): Promise<Row[]> {
  const ours = await timeUntilUsable("ours");
  return [
    {
      work: "Nine servers usable while a tenth hangs",
      unit: "ms",
      ours,
      beside: { name: PEER, value: await timeUntilUsable("peer") },
      target: { ratio: 0.1 },
    },
  ];
}

async function timeUntilUsable(plugin: PluginName): Promise<number> {
  await using agent = await spawnAgent(plugin, SERVERS);
  return await agent.timeUntilUsable(HEALTHY, "read_graph");
}
