/** The top of BM25's usual range: a word that recurs in a tool's name, description and fields is its subject. */
const K1 = 2;
const B = 0.75;

/** One term of a query, weighed by how much the caller cares for it and by how rare it is. */
export interface WeightedTerm {
  term: string;
  weight: number;
}

/** The inverted index of one server's items. */
export class Segment<Item> {
  readonly items: Item[] = [];
  totalLength = 0;
  readonly #lengths: number[] = [];
  /** For each term: the position of each item that has it, and how many times. */
  readonly #postings = new Map<string, Map<number, number>>();

  add(item: Item, terms: readonly string[]): void {
    const position = this.items.push(item) - 1;
    this.#lengths.push(terms.length);
    this.totalLength += terms.length;
    for (const term of terms) {
      const counts = this.#postings.get(term) ?? new Map<number, number>();
      if (counts.size === 0) this.#postings.set(term, counts);
      counts.set(position, (counts.get(position) ?? 0) + 1);
    }
  }

  itemsWith(term: string): number {
    return this.#postings.get(term)?.size ?? 0;
  }

  /** The BM25 score of each item, by position. */
  scores(query: readonly WeightedTerm[], averageLength: number): Float64Array {
    const scores = new Float64Array(this.items.length);
    for (const { term, weight } of query) {
      this.#postings.get(term)?.forEach((count, position) => {
        const relativeLength = (this.#lengths[position] ?? 0) / averageLength;
        const saturated = (count * (K1 + 1)) / (count + K1 * (1 - B + B * relativeLength));
        scores[position] = (scores[position] ?? 0) + weight * saturated;
      });
    }
    return scores;
  }
}
