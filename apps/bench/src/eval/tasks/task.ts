import { absentOr, type ExpectedFields } from "../scoring/expected.ts";
import type { Turn } from "../scoring/judge.ts";

/** One conversation each, by name. */
export type Conversations = Record<string, Turn[]>;

export interface Task {
  id: string;
  kind: string;
  turns: Turn[];
}

export function inCity(name: string): ExpectedFields {
  return { city: new RegExp(`^${name}(,|$)`, "i"), units: absentOr("metric") };
}
