import type { Received } from "../catalogue/journal.ts";
import { differences, type ExpectedFields, show } from "./expected.ts";

export interface Turn {
  say: string;
  /** Each `server/tool` or resource URI that must be asked for, with its arguments. */
  calls: [target: string, args: ExpectedFields][];
  /** A fact from the result that the reply must hold. */
  reply?: RegExp;
}

export interface Miss {
  what: "tool" | "arguments" | "reply";
  why: string;
}

/** Looking something up on the way is harmless. Any other change is a miss, as is any call when none fits. */
export function judge(turn: Turn, received: readonly Received[], reply: string): Miss[] {
  const misses: Miss[] = [];
  const spare = new Set(received);
  const takeFirst = (test: (call: Received) => boolean): Received | undefined => {
    const call = [...spare].find(test);
    if (call) spare.delete(call);
    return call;
  };

  // Exact matches go first, so that one of two calls to a tool is not held against the other's arguments.
  const unmet = turn.calls.filter(
    ([target, args]) => !takeFirst((call) => call.target === target && !differences(args, call.args).length),
  );
  for (const [target, args] of unmet) {
    const near = takeFirst((call) => call.target === target);
    if (near)
      misses.push({ what: "arguments", why: `${target}: ${differences(args, near.args).join("; ")}` });
    else misses.push({ what: "tool", why: `${target} was not called` });
  }
  for (const { target, args, isReadOnly } of spare) {
    if (isReadOnly && turn.calls.length > 0) continue;
    misses.push({ what: "tool", why: `${target} was called unasked, with ${show(args)}` });
  }
  const fact = turn.reply ?? /\S/;
  if (!fact.test(reply)) misses.push({ what: "reply", why: `the reply does not match ${fact}` });
  return misses;
}
