import { writeFile } from "node:fs/promises";
import { availableParallelism, cpus, machine, totalmem, type } from "node:os";
import { PAGE, today, writeBlock } from "./block.ts";
import { svgChart } from "./chart.ts";
import { isMissed, type Section } from "./row.ts";
import { markdownTable } from "./table.ts";

const CHART = "performance.svg";

/** Replaces the table of figures, and the chart beside the page. */
export async function writePage(sections: readonly Section[]): Promise<void> {
  await writeBlock("figures", "bench", [
    `Measured on ${today()} with ${hardware()}. ${tally(sections)}`,
    `![Each ratio to a peer as a bar. The table below has the same figures.](${CHART})`,
    markdownTable(sections),
  ]);
  await writeFile(new URL(CHART, PAGE), svgChart(sections.flatMap(({ rows }) => rows)));
}

export function tally(sections: readonly Section[]): string {
  const judged = sections.flatMap(({ rows }) => rows).filter(({ target }) => target);
  const missed = judged.filter(isMissed).length;
  return `Targets: ${judged.length - missed} met, ${missed} missed.`;
}

function hardware(): string {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  const processor = `${availableParallelism()} cores (${cpus()[0]?.model.trim()})`;
  return `${processor}, ${memory} of memory, ${type()} ${machine()} and Node ${process.versions.node}`;
}
