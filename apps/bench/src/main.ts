import { availableParallelism, cpus, totalmem, type } from "node:os";
import { resolve } from "node:path";
import { Option, program } from "commander";
import { measureCatchUp } from "./client/catch-up.ts";
import { measureInstalledSize } from "./client/installed-size.ts";
import { measureGrowth } from "./growth/measure-growth.ts";
import { measureJobs } from "./jobs/measure-jobs.ts";
import { measureHangingServer } from "./plugin/hanging-server.ts";
import { measureRecall } from "./plugin/recall.ts";
import { measureTurns } from "./plugin/turns.ts";
import { today, writeBlock } from "./report/block.ts";
import type { Row } from "./report/row.ts";
import { markdownTable, terminalTable } from "./report/table.ts";
import { measureLoad } from "./server/load.ts";
import { measureStartUp } from "./server/start-up.ts";
import { timed } from "./support/sampling.ts";

/** Each part rewrites a table of docs/performance.md, but for `retrieval`, whose data is not in the repository. */
const PARTS: Record<string, (() => Promise<Row[]>)[]> = {
  jobs: [measureJobs],
  plugin: [measureTurns, measureHangingServer],
  retrieval: [measureRetrieval],
  client: [measureCatchUp, measureInstalledSize],
  server: [measureStartUp, measureLoad],
  growth: [measureGrowth],
};

const { only, dryRun, dataSets, half, embeddings, embeddingModel } = program
  .name("pnpm run bench")
  .description(
    "Measures the built packages beside their peers, and rewrites the tables of docs/performance.md.",
  )
  .addOption(new Option("--only <parts...>", "run these parts").choices(Object.keys(PARTS)))
  .option("--dry-run", "leave the page as it is")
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
    only?: string[];
    dryRun?: boolean;
    dataSets?: string;
    half?: "odd" | "even";
    embeddings?: string;
    embeddingModel: string;
  }>();

if (only?.includes("retrieval") && !dataSets) program.error("error: retrieval needs --data-sets <folder>");

for (const name of only ?? Object.keys(PARTS).filter((part) => part !== "retrieval" || dataSets)) {
  // A part that fails its checks gives no figures. The others still run.
  await runPart(name).catch((error: unknown) => {
    console.error(`${name} failed:`, error, "\n");
    process.exitCode = 1;
  });
}

async function runPart(name: string): Promise<void> {
  const rows: Row[] = [];
  const { ms } = await timed(async () => {
    for (const measure of PARTS[name] ?? []) rows.push(...(await measure()));
  });
  console.log(`${name} (${Math.round(ms / 1000)} s)\n${terminalTable(rows)}\n`);
  if (dryRun || name === "retrieval") return;
  await writeBlock(name, "bench", [markdownTable(rows)]);
  const hardware = `${availableParallelism()} cores (${cpus()[0]?.model.trim()}), ${Math.round(totalmem() / 2 ** 30)} GiB`;
  await writeBlock("machine", "bench", [
    `Last run: ${today()}, on ${hardware}, ${type()} and Node ${process.versions.node}.`,
  ]);
}

function measureRetrieval(): Promise<Row[]> {
  const apiKey = process.env.EMBEDDINGS_API_KEY;
  return measureRecall({
    // pnpm runs scripts from the root, and leaves the caller's folder in INIT_CWD.
    folder: resolve(process.env.INIT_CWD ?? "", dataSets ?? ""),
    half,
    embeddings: embeddings ? { url: embeddings, model: embeddingModel, apiKey } : undefined,
  });
}
