import { McpService } from "@dustbridge/eliza-plugin-mcp";
import { AgentRuntime } from "@elizaos/core";
import { serveCatalogue } from "./catalogue-servers.ts";
import { type DataSet, readDataSets } from "./data-sets.ts";
import { createPlainBm25 } from "./plain-bm25.ts";

export interface RetrievalRow {
  dataSet: string;
  /** What was searched for: the person's request, or the searches that a model wrote for it. */
  input: "query" | "searches";
  requests: number;
  /** Tools in the data set, and how many of them the plugin accepted. */
  tools: number;
  toolsOffered: number;
  /** Recall@10, in percent. */
  searchTools: number;
  plainBm25: number;
}

interface Task {
  searches: string[];
  gold: string[];
}

type Ranker = (searches: string[], limit: number) => string[] | Promise<string[]>;

const LIMIT = 10;

/** Ranks each data set in `folder` through the built plugin, connected to real servers, and with plain BM25. */
export async function measureRetrieval(folder: string): Promise<RetrievalRow[]> {
  const rows: RetrievalRow[] = [];
  for (const dataSet of readDataSets(folder)) rows.push(...(await measureDataSet(dataSet)));
  return rows;
}

async function measureDataSet({ name, servers, requests }: DataSet): Promise<RetrievalRow[]> {
  using served = await serveCatalogue(servers);
  const character = { name: "Bench", bio: [], settings: { mcp: { servers: served.entries } } };
  const service = await McpService.start(new AgentRuntime({ character }));
  await using _stop = { [Symbol.asyncDispose]: () => service.stop() };
  await service.waitForInitialization();
  const failed = service.getServers().find(({ status }) => status !== "connected");
  if (failed) throw new Error(`${name}: ${failed.name} did not connect. ${failed.error}`);

  const ours: Ranker = async (searches, limit) =>
    (await service.searchTools(searches, { limit })).map((tool) => `${tool.server}/${tool.name}`);
  const baseline = createPlainBm25(servers);
  const rows: RetrievalRow[] = [];
  for (const input of ["query", "searches"] as const) {
    const tasks = requests.flatMap((request) => tasksOf(request, input));
    if (tasks.length === 0) continue;
    rows.push({
      dataSet: name,
      input,
      requests: tasks.length,
      tools: servers.flatMap(({ tools }) => tools).length,
      toolsOffered: service.getServers().flatMap(({ tools }) => tools).length,
      searchTools: await recallOf(ours, tasks),
      plainBm25: await recallOf(baseline, tasks),
    });
  }
  return rows;
}

function tasksOf(
  { query, searches, gold }: DataSet["requests"][number],
  input: RetrievalRow["input"],
): Task[] {
  if (input === "query") return [{ searches: [query], gold }];
  // The labels belong to the recorded run's prompt format, and are no part of what was sought.
  return searches
    ? [{ searches: searches.map((text) => text.replace(/\b(?:server|tool):/g, " ")), gold }]
    : [];
}

async function recallOf(rank: Ranker, tasks: Task[]): Promise<number> {
  let total = 0;
  for (const { searches, gold } of tasks) {
    const found = await rank(searches, LIMIT);
    total += gold.filter((id) => found.includes(id)).length / gold.length;
  }
  return (100 * total) / tasks.length;
}
