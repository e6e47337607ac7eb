import { stemmer } from "stemmer";
import type { CatalogueServer } from "./data-sets.ts";

const K1 = 1.2;
const B = 0.75;
/** The published baseline drops 33 common words without listing them, so its figures differ a little. */
const STOP_WORDS = new Set(
  "a an and are as at be by can do for from how i in is it me my of on or please that the this to was what will with you your".split(
    " ",
  ),
);

/** The baseline, which shares no code with the ranker that it is compared to. Gives `server/tool` ids. */
export function createPlainBm25(servers: CatalogueServer[]): (search: string, limit: number) => string[] {
  const documents = servers.flatMap(({ server, description: about, tools }) =>
    tools.map(({ name, description, inputSchema }) => {
      const fields = Object.entries(inputSchema.properties ?? {}).flatMap(([key, field]) => [
        key,
        field.description,
      ]);
      const terms = termsOf([name, description, ...fields, server, about].join(" "));
      return { id: `${server}/${name}`, terms };
    }),
  );
  const averageLength = documents.reduce((sum, { terms }) => sum + terms.length, 0) / documents.length;
  const postings = Map.groupBy(
    documents.flatMap(({ id, terms }) =>
      [...Map.groupBy(terms, (term) => term)].map(([term, { length: count }]) => {
        const weight = (count * (K1 + 1)) / (count + K1 * (1 - B + (B * terms.length) / averageLength));
        return { term, id, weight };
      }),
    ),
    ({ term }) => term,
  );

  return (search, limit) => {
    const scores = new Map<string, number>();
    for (const term of new Set(termsOf(search))) {
      const holders = postings.get(term) ?? [];
      const rarity = Math.log(1 + (documents.length - holders.length + 0.5) / (holders.length + 0.5));
      for (const { id, weight } of holders) scores.set(id, (scores.get(id) ?? 0) + rarity * weight);
    }
    return [...scores]
      .sort((a, b) => b[1] - a[1])
      .slice(0, limit)
      .map(([id]) => id);
  };
}

function termsOf(text: string): string[] {
  return text
    .replace(/([a-z0-9])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u)
    .filter((word) => word && !STOP_WORDS.has(word))
    .map(stemmer);
}
