import { expect, test } from "vitest";
import { judge, type Reading, type SoakEvidence, verdictOn, WOBBLE } from "../../src/soak/judge.ts";
import type { Turn } from "../../src/soak/turns.ts";
import { stampOf } from "../../src/soak/turns.ts";

const turn: Turn = { kind: "call", server: "plain", ticket: "room0-turn0" };
const stamp = stampOf(turn.server, turn.ticket);
const failure = 'plain/inspect {"ticket":"room0-turn0"} failed: Its process was ended by SIGKILL.';
const calm: Reading = { turns: 100, heapBytes: 3_000_000, descriptors: 40, listeners: 120, processes: 7 };

const replied = (reply: string, changes: Partial<Turn> = {}) => ({
  verdicts: [verdictOn({ turn: { ...turn, ...changes }, reply })],
});
const endingAt = (changes: Partial<Reading>) => ({ readings: [calm, { ...calm, ...changes }] });

function brokenBy(evidence: Partial<SoakEvidence>) {
  const counts = judge({ ...replied(stamp), ...endingAt({}), leftoverProcesses: 0, ...evidence });
  return Object.keys(counts).filter((name) => counts[name] !== 0);
}

test("passes a result, and a killed server's failure", () => {
  expect(brokenBy({})).toEqual([]);
  expect(brokenBy(replied(failure))).toEqual([]);
});

test.each([
  ["silence", replied(" "), "Turns without a reply"],
  ["another room's result", replied(stampOf("plain", "room1-turn0")), "Wrong replies"],
  ["a reply without a result", replied("Very well."), "Wrong replies"],
  ["a call that ran before its approval", replied(stamp, { kind: "ask" }), "Wrong replies"],
  ["a failure of the server that is never killed", replied(failure, { server: "steady" }), "Wrong replies"],
  ["a process that outlives the agent", { leftoverProcesses: 1 }, "Processes left after `stop()`"],
  ["one more process", endingAt({ processes: 8 }), "Processes gained"],
  ["more sockets", endingAt({ descriptors: 44 }), "Descriptors gained"],
  ["more listeners", endingAt({ listeners: 141 }), "Listeners gained"],
  ["more memory", endingAt({ heapBytes: 3_000_001 + WOBBLE.heapBytes }), "Bytes gained"],
])("counts %s", (_name, evidence, counter) => {
  expect(brokenBy(evidence)).toEqual([counter]);
});
