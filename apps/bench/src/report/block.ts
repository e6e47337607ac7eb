import { readFile, writeFile } from "node:fs/promises";

const PAGE = new URL("../../../../docs/performance.md", import.meta.url);

export const today = (): string => new Date().toISOString().slice(0, 10);

/** Replaces what stands between one script's markers on the performance page. */
export async function writeBlock(name: string, script: string, paragraphs: string[]): Promise<void> {
  const [start, end] = [`<!-- ${name}: written by \`pnpm run ${script}\` -->`, `<!-- end of ${name} -->`];
  const page = await readFile(PAGE, "utf8");
  const [from, to] = [page.indexOf(start), page.indexOf(end)];
  if (from < 0 || to < from) throw new Error(`docs/performance.md needs the lines ${start} and ${end}.`);
  await writeFile(PAGE, [page.slice(0, from) + start, ...paragraphs, page.slice(to)].join("\n\n"));
}
