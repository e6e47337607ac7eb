import { readFile, writeFile } from "node:fs/promises";
import { availableParallelism, cpus, machine, totalmem, type } from "node:os";
import { svgChart } from "./chart.ts";
import { isMissed, type Section } from "./row.ts";
import { markdownTable } from "./table.ts";

const PAGE = new URL("../../../../docs/performance.md", import.meta.url);
const CHART = "performance.svg";
const START = "<!-- figures: written by `pnpm run bench` -->";
const END = "<!-- end of figures -->";

/** Replaces what stands between the page's markers, and the chart beside the page. */
export async function writePage(sections: readonly Section[]): Promise<void> {
  const page = await readFile(PAGE, "utf8");
  const [start, end] = [page.indexOf(START), page.indexOf(END)];
  if (start < 0 || end < start) throw new Error(`docs/performance.md needs the lines ${START} and ${END}.`);
  const rows = sections.flatMap((section) => section.rows);
  const figures = [
    START,
    `Measured on ${new Date().toISOString().slice(0, 10)} with ${hardware()}. ${tally(sections)}`,
    `![Each ratio to a peer as a bar. The table below has the same figures.](${CHART})`,
    markdownTable(sections),
  ];
  await writeFile(new URL(CHART, PAGE), svgChart(rows));
  await writeFile(PAGE, `${page.slice(0, start)}${figures.join("\n\n")}\n\n${page.slice(end)}`);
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
