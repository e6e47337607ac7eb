import type { Outcome, TurnOutcome } from "./candidate.ts";
import { show } from "./scoring/expected.ts";
import type { Miss } from "./scoring/judge.ts";

/** Each column asks for all that the one before it does. */
const COLUMNS: Record<string, Miss["what"][]> = {
  "Right tool": ["tool"],
  "+ arguments": ["tool", "arguments"],
  "+ reply": ["tool", "arguments", "reply"],
};

const missesOf = ({ turns }: Outcome): Miss[] => turns.flatMap(({ misses }) => misses);
const modelCallsOf = ({ turns }: Outcome): number => turns.reduce((sum, turn) => sum + turn.modelCalls, 0);

export function progressLine(outcome: Outcome): string {
  const { task, turns } = outcome;
  const unshown = turns.flatMap((turn) => turn.unshown);
  const note = unshown.length > 0 ? `, not shown at first: ${unshown.join(", ")}` : "";
  const verdict = missesOf(outcome).length > 0 ? "MISS" : "ok  ";
  return `${verdict} ${task.id} (${task.kind}), model calls: ${modelCallsOf(outcome)}${note}`;
}

export function report(outcomes: Outcome[]): string {
  const groups = Map.groupBy(outcomes, ({ task }) => task.kind).set("all", outcomes);
  const rows = [
    ["Kind", ...Object.keys(COLUMNS), "Calls/task"],
    ...[...groups].map(([kind, group]) => [kind, ...scores(group)]),
  ];
  const table = rows.map((cells) =>
    cells
      .map((cell) => cell.padEnd(13))
      .join("")
      .trimEnd(),
  );
  const misses = outcomes.flatMap(({ task, turns }) =>
    turns.filter((turn) => turn.misses.length > 0).map((turn) => explain(task.id, turn)),
  );
  return [...misses, table.join("\n"), "The expected answers are model-labelled."].join("\n\n");
}

function scores(group: Outcome[]): string[] {
  const right = Object.values(COLUMNS).map((faults) =>
    group.filter((outcome) => !missesOf(outcome).some(({ what }) => faults.includes(what))),
  );
  const calls = group.reduce((sum, outcome) => sum + modelCallsOf(outcome), 0);
  return [...right.map(({ length }) => `${length}/${group.length}`), (calls / group.length).toFixed(1)];
}

function explain(id: string, { turn, misses, targets, reply }: TurnOutcome): string {
  return [
    `${id}: ${turn.say}`,
    ...misses.map(({ what, why }) => `Wrong ${what}: ${why}`),
    `Received: ${show(targets)}`,
    `Replied: ${show(reply)}`,
  ].join("\n  ");
}
