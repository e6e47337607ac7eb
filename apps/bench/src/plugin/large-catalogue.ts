import assert from "node:assert/strict";
import type { Row } from "../report/row.ts";
import { median } from "../support/sampling.ts";
import { suiteServer } from "./servers/launches.ts";
import { spawnAgent } from "./spawn-agent.ts";
import { PRODUCT_TASKS } from "./tasks.ts";

const MESSAGES_FOR_EACH_TASK = 25;

/** All 5,000 tools come from one server in one message, which is the worst case for a stall. */
export async function measureLargeCatalogue(): Promise<Row[]> {
  await using agent = await spawnAgent("ours", {});
  await agent.connect();
  const stall = await agent.stallWhileAdding("suite", suiteServer(5_000), "Get invoice INV-2041");
  assert(stall.text.includes("suite/get_invoice("), "The catalogue was not indexed.");

  const times: number[] = [];
  for (let n = 0; n < MESSAGES_FOR_EACH_TASK; n++) {
    for (const { message, request } of PRODUCT_TASKS) {
      // No two messages are the same, so nothing can be remembered.
      const { ms, text } = await agent.provide(`${message} This is for case ${n}.`);
      assert(text.includes(`suite/${request.tool}(`), `"${message}" was not shown ${request.tool}.`);
      times.push(ms);
    }
  }
  return [
    {
      work: "Provider time for each message, 5,000 tools",
      unit: "ms",
      ours: median(times),
      target: { atMost: 5 },
    },
    {
      work: "Longest event-loop stall while indexing them",
      unit: "ms",
      ours: stall.ms,
      target: { atMost: 50 },
    },
  ];
}
