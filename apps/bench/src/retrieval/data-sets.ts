import { globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";

const inputSchema = z.looseObject({
  type: z.literal("object"),
  properties: z.record(z.string(), z.looseObject({ description: z.string().optional() })).optional(),
});
const serverSchema = z.object({
  server: z.string(),
  description: z.string().optional(),
  tools: z.array(z.object({ name: z.string(), description: z.string(), inputSchema })),
});
const requestSchema = z.object({
  query: z.string(),
  gold: z.array(z.string()),
});

export type CatalogueServer = z.output<typeof serverSchema>;

export interface DataSet {
  name: string;
  servers: CatalogueServer[];
  /** `gold` names each needed tool as `server/tool`. */
  requests: z.output<typeof requestSchema>[];
}

/** Reads each subfolder that has a `catalog.json` and a `queries.jsonl`. */
export function readDataSets(folder: string): DataSet[] {
  const names = globSync("*/catalog.json", { cwd: folder }).map(dirname).sort();
  if (names.length === 0) throw new Error(`${folder} has no subfolder with a catalog.json.`);
  return names.map((name) => {
    const read = (file: string): string => readFileSync(join(folder, name, file), "utf8").trim();
    return {
      name,
      servers: z.array(serverSchema).parse(JSON.parse(read("catalog.json"))),
      requests: read("queries.jsonl")
        .split("\n")
        .map((line) => requestSchema.parse(JSON.parse(line))),
    };
  });
}
