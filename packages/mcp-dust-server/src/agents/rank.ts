import { type Agent, foldName } from "@dustbridge/dust-client";

const MOST_WORDS = 20;
const NAME_WEIGHT = 3;

/** The agents that fit the query, best first. A rare word counts for more, as does one in the name. */
export function rankAgents(agents: Agent[], query: string): Agent[] {
  const wanted = foldName(query);
  const entries = agents.map((agent) => {
    const name = foldName(agent.name);
    const score = name === wanted || agent.id === query.trim() ? Number.MAX_SAFE_INTEGER : 0;
    return { agent, name, description: agent.description.normalize("NFKC").toLowerCase(), score };
  });
  for (const word of wordsOf(query)) {
    const matches = entries.filter(({ name, description }) => `${name} ${description}`.includes(word));
    const rarity = Math.log(1 + agents.length / matches.length);
    for (const entry of matches) entry.score += rarity * (entry.name.includes(word) ? NAME_WEIGHT : 1);
  }
  return entries
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ agent }) => agent);
}

/** Without a plural's `s`, since words are matched as parts of longer ones. */
function wordsOf(query: string): string[] {
  const words = query
    .normalize("NFKC")
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return [...new Set(words?.map((word) => word.replace(/(?<=.{3})s$/, "")))].slice(0, MOST_WORDS);
}
