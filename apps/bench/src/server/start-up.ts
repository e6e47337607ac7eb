import assert from "node:assert/strict";
import type { Row } from "../report/row.ts";
import { dustServer } from "../support/dust-server.ts";
import { spawnEmulator } from "../support/emulator.ts";
import { connect } from "../support/mcp-client.ts";
import { type Launch, referenceServer } from "../support/programs.ts";
import { medians } from "../support/sampling.ts";

export async function measureStartUp(): Promise<Row[]> {
  await using emulator = await spawnEmulator();
  const { ours, memory } = await medians(
    { warmUp: 2, rounds: 15 },
    {
      ours: () => timeToTools(dustServer(emulator.address), "ask_agent"),
      memory: () => timeToTools(referenceServer("memory"), "read_graph"),
    },
  );
  const beside = { name: "reference memory server", value: memory };
  return [{ work: "Spawn to `tools/list`", unit: "ms", ours, beside, target: { ratio: 0.6 } }];
}

async function timeToTools(server: Launch, expectedTool: string): Promise<number> {
  const start = performance.now();
  await using client = await connect(server);
  const { tools } = await client.listTools();
  const ms = performance.now() - start;
  assert(
    tools.some(({ name }) => name === expectedTool),
    `${expectedTool} is not listed.`,
  );
  return ms;
}
