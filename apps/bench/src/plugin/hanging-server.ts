import type { Row } from "../report/row.ts";
import { referenceServer } from "../support/programs.ts";
import type { PluginName } from "./scripted-model.ts";
import { HANGING_SERVER } from "./servers/launches.ts";
import { PEER, spawnAgent } from "./spawn-agent.ts";

const HEALTHY = Array.from({ length: 9 }, (_, n) => `memory${n + 1}`);
const SERVERS = {
  hanging: HANGING_SERVER,
  ...Object.fromEntries(HEALTHY.map((key) => [key, referenceServer("memory")])),
};

export async function measureHangingServer(): Promise<Row[]> {
  const ours = await timeUntilUsable("ours");
  return [
    {
      work: "Ten servers, one of which hangs: time until nine have answered a call",
      unit: "ms",
      ours,
      beside: { name: PEER, value: await timeUntilUsable("peer") },
      target: { ratio: 0.1 },
      chart: "Nine servers usable while a tenth hangs",
    },
  ];
}

async function timeUntilUsable(plugin: PluginName): Promise<number> {
  await using agent = await spawnAgent(plugin, SERVERS);
  return await agent.timeUntilUsable(HEALTHY, "read_graph");
}
