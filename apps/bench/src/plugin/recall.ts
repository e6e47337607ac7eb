import type { Row } from "../report/row.ts";
import type { RetrievalRow } from "../retrieval/measure-retrieval.ts";

const BASELINE = "plain BM25";

export async function measureRecall(folder: string): Promise<Row[]> {
  // Loaded late, since it brings Eliza into this process, and Eliza reads its log level as it loads.
  process.env.LOG_LEVEL ??= "fatal";
  const { measureRetrieval } = await import("../retrieval/measure-retrieval.ts");
  const results = await measureRetrieval(folder);
  const onRequests = results.filter(({ input }) => input === "query");
  const meanOf = (ranker: "searchTools" | "plainBm25"): number =>
    onRequests.reduce((sum, result) => sum + result[ranker], 0) / onRequests.length;
  const average: Row = {
    work: "Recall@10 from the request, mean of the sets",
    unit: "%",
    ours: meanOf("searchTools"),
    beside: { name: BASELINE, value: meanOf("plainBm25") },
    target: { atLeast: meanOf("plainBm25") + 1 },
  };
  return [average, ...results.map(rowOf)];
}

function rowOf({ dataSet, input, requests, tools, searchTools, plainBm25 }: RetrievalRow): Row {
  const from = input === "query" ? "requests" : "tasks, from a model's searches";
  return {
    work: `\`${dataSet}\`: ${tools.toLocaleString("en")} tools, ${requests.toLocaleString("en")} ${from}`,
    unit: "%",
    ours: searchTools,
    beside: { name: BASELINE, value: plainBm25 },
    target: dataSet === "livemcpbench" && input === "searches" ? { atLeast: 63 } : undefined,
  };
}
