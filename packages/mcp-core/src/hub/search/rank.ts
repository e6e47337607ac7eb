import { mentionsIn } from "./mentions.ts";
import { type Query, textsOf, weightsOf } from "./query.ts";
import type { Segment, WeightedTerm } from "./segment.ts";

/** How near an item is to a query in meaning, on any scale. Undefined when that is not known. */
export type Similarity<Item> = (item: Item) => number | undefined;

/** What the best match of keywords is worth, in standard deviations of similarity. */
const KEYWORD_WEIGHT = 2.5;
/** A job tends to need several tools of one server, so each item gains this part of its server's best score. */
const SERVER_WEIGHT = 0.3;

/** Best first: the items that the query names, then those that match it. Ties keep the catalogue's order. */
export function rank<Item extends { server: string; name: string }>(
  segments: readonly Segment<Item>[],
  query: Query,
  similarity?: Similarity<Item>,
): Item[] {
  const items = segments.flatMap((segment) => segment.items);
  const byWords = keywordScores(segments, query);
  const best = byWords.reduce((highest, score) => Math.max(highest, score), Number.MIN_VALUE);
  const byMeaning = similarity ? standardised(items.map(similarity)) : [];
  const scored = items.map((item, at) => {
    const [words, meaning] = [(byWords[at] ?? 0) / best, byMeaning[at] ?? 0];
    return { item, score: KEYWORD_WEIGHT * words + meaning, isMatch: words > 0 || meaning > 0 };
  });
  const bestOfServer = new Map<string, number>();
  for (const { item, score } of scored) {
    bestOfServer.set(item.server, Math.max(score, bestOfServer.get(item.server) ?? 0));
  }
  for (const entry of scored) entry.score += SERVER_WEIGHT * (bestOfServer.get(entry.item.server) ?? 0);
  scored.sort((a, b) => b.score - a.score);

  const { exact } = mentionsIn(
    textsOf(query)[0]?.text ?? "",
    scored.map(({ item }) => item),
  );
  return [...new Set([...exact, ...scored.filter(({ isMatch }) => isMatch).map(({ item }) => item)])];
}

/** Takes each list's first item, then each list's second, and so on, so that every need is served. */
export function interleave<Item>(lists: readonly (readonly Item[])[]): Item[] {
  const places = lists.flatMap((list) => list.map((item, place) => ({ item, place })));
  return [...new Set(places.sort((a, b) => a.place - b.place).map(({ item }) => item))];
}

/** BM25, with each term's rarity taken over all the segments. */
function keywordScores<Item>(segments: readonly Segment<Item>[], query: Query): number[] {
  const sum = (of: (segment: Segment<Item>) => number): number =>
    segments.reduce((total, segment) => total + of(segment), 0);
  const size = sum((segment) => segment.items.length);
  const averageLength = sum((segment) => segment.totalLength) / size;
  const terms = [...weightsOf(query)].flatMap(([term, weight]): WeightedTerm[] => {
    const holders = sum((segment) => segment.itemsWith(term));
    const rarity = Math.log(1 + (size - holders + 0.5) / (holders + 0.5));
    return holders > 0 ? [{ term, weight: weight * rarity }] : [];
  });
  return segments.flatMap((segment) => [...segment.scores(terms, averageLength)]);
}

/** Standard deviations from the mean, since each embedding model has a scale of its own. */
function standardised(values: readonly (number | undefined)[]): number[] {
  const known = values.filter((value) => value !== undefined);
  const meanOf = (list: number[]): number => list.reduce((sum, value) => sum + value, 0) / list.length;
  const mean = meanOf(known);
  const deviation = Math.sqrt(meanOf(known.map((value) => (value - mean) ** 2)));
  // A model that gives every text the same vector leaves only rounding errors.
  return deviation > 1e-6 ? values.map((value = mean) => (value - mean) / deviation) : [];
}
