/** Returns numbers from 0 up to, but not including, 1. */
export type Random = () => number;

/** A linear congruential generator: plenty for choosing faults, and repeatable. */
export function seededRandom(seed: number): Random {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
}

const ALPHABET = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/** Most things in Dust have both a numeric `id` and the string `sId` that URLs take. */
export type NewIds = (prefix?: string) => { id: number; sId: string };

export function idGenerator(seed: number): NewIds {
  const random = seededRandom(seed);
  let count = 0;
  return (prefix = "") => ({
    id: ++count,
    sId: prefix + Array.from({ length: 10 }, () => ALPHABET[Math.floor(random() * ALPHABET.length)]).join(""),
  });
}
