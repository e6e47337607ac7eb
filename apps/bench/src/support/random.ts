import { hash } from "node:crypto";

/** A number from 0 up to, but not including, 1. The same labels give the same number. */
export type SeededRandom = (...labels: (string | number)[]) => number;

/** Keyed by labels and not by order, so that a seed fixes the work however its callers interleave. */
export function seededRandom(seed: number): SeededRandom {
  return (...labels) => hash("sha1", `${seed} ${labels.join(" ")}`, "buffer").readUInt32BE() / 2 ** 32;
}
