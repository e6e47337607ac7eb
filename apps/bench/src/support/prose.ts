const WORDS = (
  "the review queue grows whenever releases wait for approval and each delay makes batches larger so teams " +
  "in Zürich São Paulo 東京 measured lead time across incidents budgets hiring plans customer renewals " +
  "because feedback arrives late note: capacity (roughly 40%) was spent on rework forecasts runbooks handovers"
).split(" ");

/** Paragraphs of exactly `chars` characters. The same seed gives the same text in every process. */
export function prose(chars: number, seed = 0): string {
  const words: string[] = [];
  for (let length = 0, state = seed; length < chars; ) {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    const count = words.length + 1;
    const sentenceEnd = count % 70 === 0 ? ".\n\n" : ". ";
    const word = `${WORDS[(state >>> 16) % WORDS.length]}${count % 14 === 0 ? sentenceEnd : " "}`;
    words.push(word);
    length += word.length;
  }
  return `${words.join("").slice(0, chars - 1)}.`;
}
