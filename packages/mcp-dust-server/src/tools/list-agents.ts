import { type Agent, foldName } from "@dustbridge/dust-client";
import * as z from "zod";
import { searchAgents } from "../agents/search.ts";
import type { DustServerOptions } from "../options.ts";
import { listResult } from "../results/lists.ts";
import { oneLine } from "../results/text.ts";
import { nextOffset, offset } from "./parameters.ts";
import { defineTool, READS } from "./tool.ts";

const MOST_LISTED = 40;

export const listAgents = defineTool({
  name: "list_agents",
  title: "List Dust agents",
  description:
    "List the Dust agents that can be asked, and what each is for. Use it to pick one for ask_agent.",
  input: z.object({
    query: z.string().max(1_000).optional().describe("Words to look for in names and descriptions"),
    offset,
  }),
  output: z.object({
    agents: z.array(z.object({ id: z.string(), name: z.string(), description: z.string() })),
    total: z.int().describe("How many fit the query"),
    next_offset: nextOffset,
  }),
  annotations: READS,
  async run({ query = "", offset = 0 }, call) {
    const all = inUsefulOrder(await call.allowList.list(call.signal), call);
    const isSearch = query.trim() !== "";
    const found = isSearch ? await searchAgents(all, query) : all;
    return listResult(
      {
        tool: "list_agents",
        field: "agents",
        heading: `Agents${isSearch ? " that fit the query, best first" : ""}: ${found.length}.`,
        notice:
          found.length === 0 && all.length > 0
            ? "No agent fits the query. Leave it out to see them all."
            : undefined,
        advice: isSearch ? undefined : "Pass `query` to narrow them down.",
        items: found.slice(offset, offset + MOST_LISTED).map(({ id, name, description }) => ({
          id,
          name: oneLine(name, 200),
          description: oneLine(description, 240),
        })),
        line: ({ id, name, description }) => `- ${name} (${id}): ${description}`,
        offset,
        hasMore: offset + MOST_LISTED < found.length,
        otherFields: { total: found.length },
      },
      call.pageSize,
    );
  },
});

/** The operator's picks, then the team's own agents, then Dust's. Within each by name, so that offsets hold. */
function inUsefulOrder(agents: Agent[], { defaultAgent, pinnedAgents }: DustServerOptions): Agent[] {
  const picks = new Set([defaultAgent?.id ?? defaultAgent?.name ?? "", ...pinnedAgents].map(foldName));
  return agents
    .map((agent) => {
      const isPicked = picks.has(foldName(agent.id)) || picks.has(foldName(agent.name));
      const group = isPicked ? 0 : agent.scope === "global" ? 2 : 1;
      return { agent, key: `${group} ${agent.name.toLowerCase()} ${agent.id}` };
    })
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ agent }) => agent);
}
