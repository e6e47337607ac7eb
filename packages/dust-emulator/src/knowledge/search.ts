export interface Passage {
  text: string;
  offset: number;
}

interface Searchable {
  title: string;
  passages: Passage[];
}

export interface Hit<T> {
  document: T;
  /** Best first; never empty. */
  passages: (Passage & { score: number })[];
  score: number;
}

interface Ranked<T> {
  document: T;
  passage: Passage & { score: number };
}

const STOP_WORDS = new Set(
  `about after all also an and any are as ask at be been but by can could did do does explain for from get
  give had has have how if in into is it its know me mean more my no not of on or our please say says should
  so some tell than that the their them then there these they this those to up us was we were what when where
  which who why will with would you your`.split(/\s+/),
);

/** The words that carry meaning, cut to a crude stem so that "delays" meets "delayed". */
export function termsOf(text: string): Set<string> {
  const terms = new Set<string>();
  for (const [word] of text.toLowerCase().matchAll(/[\p{L}\p{N}]{2,40}/gu)) {
    if (!STOP_WORDS.has(word)) terms.add(word.replace(/(?<=.{3})(ings?|ed|es|e|(?<!s)s)$/, ""));
  }
  return terms;
}

/** Paragraphs, with a long one cut every 2,000 characters. */
export function splitPassages(text: string): Passage[] {
  const paragraphs = text.matchAll(/\S(?:(?!\r?\n\r?\n).){0,1999}/gsu);
  return Array.from(paragraphs, (match) => ({ text: match[0].trimEnd(), offset: match.index }));
}

/** Keyword search. A score lies between 0 and 1 and ignores other documents, so sources can be merged by it. */
export function search<T extends Searchable>(documents: T[], query: Set<string>): Hit<T>[] {
  return byDocument(rankPassages(documents, query).filter(({ passage }) => passage.score > 0));
}

/** As a search by embeddings: the best `count` passages, however poor they are, grouped by document. */
export function nearest<T extends Searchable>(documents: T[], query: Set<string>, count: number): Hit<T>[] {
  return byDocument(rankPassages(documents, query).slice(0, count));
}

function rankPassages<T extends Searchable>(documents: T[], query: Set<string>): Ranked<T>[] {
  const all = documents.flatMap((document) => {
    const inTitle = countTerms(document.title, query);
    return document.passages.map((passage) => ({
      document,
      passage: { ...passage, score: relevance(query, inTitle, countTerms(passage.text, query)) },
    }));
  });
  return all.sort((left, right) => right.passage.score - left.passage.score);
}

function byDocument<T>(ranked: Ranked<T>[]): Hit<T>[] {
  return Array.from(
    Map.groupBy(ranked, ({ document }) => document),
    ([document, group]) => ({
      document,
      passages: group.map(({ passage }) => passage),
      score: group[0]?.passage.score ?? 0,
    }),
  );
}

export function countTerms(text: string, query: Set<string>): number {
  return [...termsOf(text)].filter((term) => query.has(term)).length;
}

function relevance(query: Set<string>, inTitle: number, inText: number): number {
  // A match on only one word of a longer question is taken for chance.
  if (inTitle === 0 && inText < Math.min(2, query.size)) return 0;
  return (0.6 * inTitle + 0.4 * inText) / Math.max(1, query.size);
}
