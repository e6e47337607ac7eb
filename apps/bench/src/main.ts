import { resolve } from "node:path";
import { Option, program } from "commander";
import { PARTS, type Part, retrievalPart } from "./parts.ts";
import { tally, writePage } from "./report/page.ts";
import type { Section } from "./report/row.ts";
import { terminalTable } from "./report/table.ts";
import { timed } from "./support/sampling.ts";

const { only, dataSets, half, embeddings, embeddingModel } = program
  .name("pnpm run bench")
  .description("Measures the built packages beside their peers, and rewrites docs/performance.md.")
  .addOption(
    new Option("--only <name>", "run one part, and leave the page as it is").choices([
      ...PARTS.map(({ name }) => name),
      "retrieval",
    ]),
  )
  .option("--data-sets <folder>", "also measure how well tools are found, on the data sets in this folder")
  .addOption(
    new Option("--half <lines>", "take only these lines of the data sets' requests").choices(["odd", "even"]),
  )
  .option(
    "--embeddings <url>",
    "rank with the OpenAI-compatible service at this base address too; its key is read from EMBEDDINGS_API_KEY",
  )
  .option("--embedding-model <name>", "the model to ask that service for", "all-MiniLM-L6-v2")
  .parse()
  .opts<{
    only?: string;
    dataSets?: string;
    half?: "odd" | "even";
    embeddings?: string;
    embeddingModel: string;
  }>();

if (only === "retrieval" && !dataSets) program.error("error: --only retrieval needs --data-sets <folder>");
const model = embeddings
  ? { url: embeddings, model: embeddingModel, apiKey: process.env.EMBEDDINGS_API_KEY }
  : undefined;
// pnpm runs scripts from the root, and leaves the caller's folder in INIT_CWD.
const retrieval = dataSets
  ? [retrievalPart({ folder: resolve(process.env.INIT_CWD ?? "", dataSets), half, embeddings: model })]
  : [];

const sections = await measureAll([...PARTS, ...retrieval].filter(({ name }) => !only || name === only));
console.log(tally(sections));
if (!only && !process.exitCode) {
  await writePage(sections);
  console.log("Wrote docs/performance.md.");
}

async function measureAll(parts: readonly Part[]): Promise<Section[]> {
  const results: Promise<Section>[] = [];
  for (const part of parts) {
    const waiting = Promise.withResolvers<void>();
    const result = measure(part, waiting.resolve);
    results.push(result);
    await Promise.race([result, waiting.promise]);
  }
  const byTitle = Map.groupBy(await Promise.all(results), ({ title }) => title);
  return [...byTitle].map(([title, group]) => ({ title, rows: group.flatMap(({ rows }) => rows) }));
}

/** A part that fails its checks gives no figures. The others still run, but the page is left as it is. */
async function measure(part: Part, onlyWaiting: () => void): Promise<Section> {
  try {
    const { ms, value: rows } = await timed(() => part.measure(onlyWaiting));
    console.log(`${terminalTable({ title: `${part.name} (${Math.round(ms / 1000)} s)`, rows })}\n`);
    return { title: part.section, rows };
  } catch (error) {
    console.error(`${part.name} failed:`, error, "\n");
    process.exitCode = 1;
    return { title: part.section, rows: [] };
  }
}
