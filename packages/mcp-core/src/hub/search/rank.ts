import { type Query, weightsOf } from "./query.ts";
import type { Segment, WeighedTerm } from "./segment.ts";

/** The items that share a term with the query, best first. Ties keep the catalogue's order. */
export function rank<Item>(segments: readonly Segment<Item>[], query: Query, limit: number): Item[] {
  const sum = (of: (segment: Segment<Item>) => number): number =>
    segments.reduce((total, segment) => total + of(segment), 0);
  const size = sum((segment) => segment.items.length);
  const averageLength = sum((segment) => segment.totalLength) / size;
  const terms = [...weightsOf(query)].flatMap(([term, weight]): WeighedTerm[] => {
    const holders = sum((segment) => segment.itemsWith(term));
    const rarity = Math.log(1 + (size - holders + 0.5) / (holders + 0.5));
    return holders > 0 ? [{ term, weight: weight * rarity }] : [];
  });

  const best = new Best<Item>(limit);
  for (const segment of segments) {
    const scores = segment.scores(terms, averageLength);
    segment.items.forEach((item, position) => {
      best.offer(item, scores[position] ?? 0);
    });
  }
  return best.items();
}

/** Takes each list's first item, then each list's second, and so on, so that every need is served. */
export function interleave<Item>(lists: readonly (readonly Item[])[]): Item[] {
  const places = lists.flatMap((list) => list.map((item, place) => ({ item, place })));
  return [...new Set(places.sort((a, b) => a.place - b.place).map(({ item }) => item))];
}

/** Keeps the highest scores without sorting thousands of weak matches. */
class Best<Item> {
  readonly #limit: number;
  #kept: { item: Item; score: number }[] = [];
  #floor = 0;

  constructor(limit: number) {
    this.#limit = limit;
  }

  offer(item: Item, score: number): void {
    if (score > this.#floor && this.#kept.push({ item, score }) > 2 * this.#limit) this.#prune();
  }

  items(): Item[] {
    this.#prune();
    return this.#kept.map(({ item }) => item);
  }

  #prune(): void {
    this.#kept = this.#kept.sort((a, b) => b.score - a.score).slice(0, this.#limit);
    this.#floor = this.#kept.at(-1)?.score ?? 0;
  }
}
