import { expect, test } from "vitest";
import type { Errand } from "../../src/soak/errands.ts";
import { judge, type Reading, type SoakEvidence, verdictOn } from "../../src/soak/judge.ts";
import { stampOf } from "../../src/soak/stamp.ts";

const errand: Errand = { kind: "call", server: "plain", ticket: "room0-turn0" };
const stamp = stampOf(errand.server, errand.ticket);
const failure = 'plain/inspect {"ticket":"room0-turn0"} failed: Its process was ended by SIGKILL.';
const calm: Reading = { turns: 100, ownBytes: 3_000_000, descriptors: 40, listeners: 120, processes: 7 };

const turn = (reply: string, changes: Partial<Errand> = {}) => ({
  verdicts: [verdictOn({ errand: { ...errand, ...changes }, reply })],
});
const endingAt = (changes: Partial<Reading>) => ({ readings: [calm, { ...calm, ...changes }] });

function brokenBy(evidence: Partial<SoakEvidence>) {
  const counts = judge({ ...turn(stamp), ...endingAt({}), leftoverProcesses: 0, ...evidence });
  return Object.keys(counts).filter((name) => counts[name] !== 0);
}

test("passes a result, and a killed server's failure", () => {
  expect(brokenBy({})).toEqual([]);
  expect(brokenBy(turn(failure))).toEqual([]);
});

test.each([
  ["silence", turn(" "), "Turns without a reply"],
  ["another room's result", turn(stampOf("plain", "room1-turn0")), "Wrong replies"],
  ["a reply without a result", turn("Very well."), "Wrong replies"],
  ["a call that ran before its approval", turn(stamp, { kind: "ask" }), "Wrong replies"],
  ["a failure of the server that is never killed", turn(failure, { server: "steady" }), "Wrong replies"],
  ["a process that outlives the agent", { leftoverProcesses: 1 }, "Processes left after `stop()`"],
  ["one more process", endingAt({ processes: 8 }), "Processes gained"],
  ["more sockets", endingAt({ descriptors: 44 }), "Descriptors gained"],
  ["more listeners", endingAt({ listeners: 141 }), "Listeners gained"],
  ["more memory", endingAt({ ownBytes: 3_260_000 }), "Bytes gained by the plugin"],
])("counts %s", (_name, evidence, counter) => {
  expect(brokenBy(evidence)).toEqual([counter]);
});
