import type { Row } from "../report/row.ts";
import type { DataSetResult, RetrievalOptions } from "../retrieval/measure-retrieval.ts";

/** The least share of requests with a needed tool in view: by keywords, and with an embedding model. */
const IN_VIEW_TARGETS: Record<string, [keywords: number, withEmbeddings: number]> = {
  livemcpbench: [83, 91],
  "bfcl-live": [89, 95],
  toole: [73, 88],
};

export async function measureRecall(options: RetrievalOptions): Promise<Row[]> {
  // Loaded late, since it brings Eliza into this process, and Eliza reads its log level as it loads.
  process.env.LOG_LEVEL ??= "fatal";
  const { measureRetrieval } = await import("../retrieval/measure-retrieval.ts");
  const results = await measureRetrieval(options);
  const meanOf = (figureOf: (result: DataSetResult) => number | undefined): number =>
    results.reduce((sum, result) => sum + (figureOf(result) ?? 0), 0) / results.length;
  const baseline = meanOf((result) => result.plainBm25Recall);
  const recallRow = (ranker: "keywords" | "withEmbeddings", label: string, lead: number): Row => ({
    work: `Recall@10 ${label}, mean of the sets`,
    unit: "%",
    ours: meanOf((result) => result[ranker]?.recall),
    beside: { name: "plain BM25", value: baseline },
    target: { atLeast: baseline + lead },
  });
  return [
    ...results.map(inViewRow),
    recallRow("keywords", "by keywords", 1),
    ...(options.embeddings ? [recallRow("withEmbeddings", `with ${options.embeddings.model}`, 8)] : []),
  ];
}

function inViewRow({ name, requests, tools, keywords, withEmbeddings }: DataSetResult): Row {
  const least = IN_VIEW_TARGETS[name]?.[withEmbeddings ? 1 : 0];
  return {
    work: `In view, \`${name}\`: ${tools.toLocaleString("en")} tools, ${requests.toLocaleString("en")} requests`,
    unit: "%",
    ours: (withEmbeddings ?? keywords).inView,
    beside: withEmbeddings && { name: "keywords alone", value: keywords.inView },
    target: least === undefined ? undefined : { atLeast: least },
  };
}
