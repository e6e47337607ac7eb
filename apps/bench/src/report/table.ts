import { formatFigure, formatRatio, isMissed, type Row, ratioOf, type Section } from "./row.ts";

const HEAD = ["| Work | Dustbridge | Beside | Ratio | Target | Result |", "|---|--:|---|--:|---|---|"];

export function markdownTable(sections: readonly Section[]): string {
  const lines = sections.flatMap(({ title, rows }) => [
    [`**${title}**`, "", "", "", "", ""],
    ...rows.map((row) => cellsOf(row).map((cell) => (cell === "missed" ? "**missed**" : cell))),
  ]);
  return [...HEAD, ...lines.map((cells) => `| ${cells.join(" | ")} |`)].join("\n");
}

export function terminalTable({ title, rows }: Section): string {
  const lines = rows.map(cellsOf);
  const widthOf = (column: number): number => Math.max(...lines.map((cells) => cells[column]?.length ?? 0));
  const aligned = lines.map((cells) => cells.map((cell, column) => cell.padEnd(widthOf(column))).join("  "));
  return [title, ...aligned.map((line) => `  ${line.trimEnd()}`)].join("\n");
}

function cellsOf(row: Row): string[] {
  const { work, ours, unit, beside, target } = row;
  const ratio = ratioOf(row);
  const verdict = isMissed(row) ? "missed" : "met";
  return [
    work,
    formatFigure(ours, unit),
    beside ? `${beside.name}: ${formatFigure(beside.value, unit)}` : "",
    ratio === undefined ? "" : formatRatio(ratio),
    targetOf(row),
    target ? verdict : "",
  ];
}

function targetOf({ target, unit }: Row): string {
  if (!target) return "";
  if ("ratio" in target) return `≤ ${formatRatio(target.ratio)}`;
  if ("atMost" in target) return `≤ ${formatFigure(target.atMost, unit)}`;
  return `≥ ${formatFigure(target.atLeast, unit)}`;
}
