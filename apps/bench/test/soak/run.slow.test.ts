import { expect, test } from "vitest";
import { judge } from "../../src/soak/judge.ts";
import { runSoak } from "../../src/soak/run-soak.ts";

test("the plugin replies to every turn and leaks nothing while its servers die", {
  timeout: 300_000,
}, async () => {
  const plan = { seed: 1, rooms: 6, stages: 2, turnsPerStage: 2, killShare: 0.4, limitMs: 240_000 };
  const result = await runSoak(plan);

  expect(result.badTurns).toEqual([]);
  expect(Object.entries(judge(result)).filter(([, count]) => count !== 0)).toEqual([]);
  expect(result.verdicts).toHaveLength(24);
  expect(result.verdicts).toContain("result");
  expect(result.kills).toBeGreaterThan(0);
  // Three servers, the wrapper and a watchdog for each: the count of leftovers can see them all.
  expect(result.readings[0]?.processes).toBe(7);
});
