export interface Cost {
  calls: number;
  characters: number;
  /** Those beyond the prefix that each prompt shares with the one before it, which a provider can cache. */
  uncached: number;
}

export function costOf(exchanges: readonly { prompt: string }[]): Cost {
  const cost = { calls: exchanges.length, characters: 0, uncached: 0 };
  let previous = "";
  for (const { prompt } of exchanges) {
    let shared = 0;
    while (shared < prompt.length && prompt[shared] === previous[shared]) shared++;
    cost.characters += prompt.length;
    cost.uncached += prompt.length - shared;
    previous = prompt;
  }
  return cost;
}
