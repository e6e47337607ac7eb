import { type Agent, foldName } from "@dustbridge/dust-client";

/** The agents that fit the query: the one that it names, then the best by its words, then any that holds it. */
export async function searchAgents(agents: Agent[], query: string): Promise<Agent[]> {
  // Loaded on first use, to keep it out of the server's start.
  const { SearchIndex } = await import("@dustbridge/mcp-core/search");
  const items = agents.map((agent) => ({
    server: "",
    name: agent.name,
    description: agent.description,
    agent,
  }));
  const index = new SearchIndex<(typeof items)[number]>(() => []);
  index.set("", { about: "", items });
  await index.settled();

  const wanted = foldName(query);
  const found = new Set([
    ...agents.filter(({ id, name }) => foldName(name) === wanted || id === query.trim()),
    ...index.search([query], { limit: agents.length }).map(({ agent }) => agent),
    ...agents.filter(({ name, description }) => foldName(`${name}|${description}`).includes(wanted)),
  ]);
  return [...found];
}
