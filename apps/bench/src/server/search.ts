import assert from "node:assert/strict";
import type { Row } from "../report/row.ts";
import { dustServer } from "../support/dust-server.ts";
import { spawnEmulator } from "../support/emulator.ts";
import { callTool, connect } from "../support/mcp-client.ts";
import { prose } from "../support/prose.ts";
import { medians, timeOf } from "../support/sampling.ts";

const SOURCES = Array.from({ length: 20 }, (_, n) => ({
  name: `Team ${n}`,
  searchLatencyMs: 200,
  documents: [{ title: `Escalation rota ${n}`, text: `The escalation rota. ${prose(400, n)}` }],
}));
const NAMES = SOURCES.map(({ name }) => name);

export async function measureSearch(): Promise<Row[]> {
  await using emulator = await spawnEmulator({ sources: SOURCES });
  await using client = await connect(dustServer(emulator.address));

  async function search(sources?: string[]): Promise<void> {
    const args = { query: "escalation rota", sources, limit: NAMES.length };
    const { hits } = await callTool<{ hits: { source: string }[] }>(client, "search_knowledge", args);
    assert.deepEqual(new Set(hits.map(({ source }) => source)), new Set(sources ?? NAMES));
  }
  async function searchInTurn(): Promise<void> {
    for (const name of NAMES) await search([name]);
  }

  await search();
  const { ours, inTurn } = await medians(
    { warmUp: 0, rounds: 3 },
    { ours: () => timeOf(search), inTurn: () => timeOf(searchInTurn) },
  );
  return [
    {
      work: "`search_knowledge` over 20 sources of 200 ms each",
      unit: "ms",
      ours,
      beside: { name: "one after another", value: inTurn },
      target: { ratio: 0.15 },
      chart: "Searching 20 sources, beside one by one",
    },
  ];
}
