import { readFile, writeFile } from "node:fs/promises";
import { InvalidArgumentError, program } from "commander";
import { formatFigure } from "../report/row.ts";

// What the fault run and the soak share as commands.

const PAGE = new URL("../../../../docs/performance.md", import.meta.url);

export interface Findings {
  script: string;
  title: string;
  seed: number;
  ms: number;
  paragraphs: string[];
}

export function readSeed(script: string, description: string): number {
  function parse(text: string): number {
    if (/^\d{1,9}$/.test(text)) return Number(text);
    throw new InvalidArgumentError("It must be a whole number of up to nine digits.");
  }
  return program
    .name(`pnpm run ${script}`)
    .description(description)
    .option("--seed <number>", "decides the work and the faults", parse, 1)
    .parse()
    .opts<{ seed: number }>().seed;
}

/** Prints the findings, good or bad, and puts them in the script's own block of the performance page. */
export async function publish({ script, title, seed, ms, paragraphs }: Findings): Promise<void> {
  const [start, end] = [
    `<!-- ${title.toLowerCase()}: written by \`pnpm run ${script}\` -->`,
    `<!-- end of ${title.toLowerCase()} -->`,
  ];
  const when = `\`pnpm run ${script}\` with seed ${seed} took ${formatFigure(ms, "ms")} on ${new Date().toISOString().slice(0, 10)}.`;
  const text = [`## ${title}`, when, ...paragraphs].join("\n\n");
  console.log(text);
  const page = await readFile(PAGE, "utf8");
  const [from, to] = [page.indexOf(start), page.indexOf(end)];
  if (from < 0 || to < from) throw new Error(`docs/performance.md needs the lines ${start} and ${end}.`);
  await writeFile(PAGE, `${page.slice(0, from)}${start}\n\n${text}\n\n${page.slice(to)}`);
}

export const count = (value: number): string => formatFigure(value, "count");

export function countTable(heading: string, counts: Record<string, number>): string {
  const rows = Object.entries(counts).map(([name, value]) => `| ${name} | ${count(value)} |`);
  return [`| ${heading} | Count |`, "|---|--:|", ...rows].join("\n");
}
