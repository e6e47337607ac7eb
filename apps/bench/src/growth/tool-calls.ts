import type { Client } from "@modelcontextprotocol/client";
import { callTool, type ToolAnswer } from "../support/mcp-client.ts";
import { timed } from "../support/sampling.ts";

/** Times one call of a tool, and then checks its result. */
export async function timeTool<Result = ToolAnswer>(
  client: Client,
  [name, args]: [string, Record<string, unknown>],
  check: (result: Result) => void,
): Promise<number> {
  const { ms, value } = await timed(() => callTool<Result>(client, name, args));
  check(value);
  return ms;
}

/** Follows `next_offset` to the end, as a model would, and gives the field of each page. */
export async function readPages<Item>(
  client: Client,
  [name, args]: [string, Record<string, unknown>],
  field: string,
): Promise<{ ms: number; value: Item[] }> {
  return timed(async () => {
    const pages: Item[] = [];
    for (let offset: number | undefined = 0; offset !== undefined; ) {
      const page: Record<string, unknown> = await callTool(client, name, { ...args, offset });
      pages.push(page[field] as Item);
      offset = page.next_offset as number | undefined;
    }
    return pages;
  });
}
