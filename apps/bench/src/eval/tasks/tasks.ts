import { chain, followUp, parallel } from "./several-calls.ts";
import { chinese, injection, nested, noTool, oneTool, resource, search, smallTalk } from "./single-calls.ts";
import type { Task } from "./task.ts";

const KINDS = {
  "one-tool": oneTool,
  nested,
  "follow-up": followUp,
  parallel,
  chain,
  search,
  "no-tool": noTool,
  "small-talk": smallTalk,
  chinese,
  resource,
  injection,
};

/** The expected answers are model-labelled. Tasks of a kind are neighbours, so every nth task is a fair mix. */
export const TASKS: Task[] = Object.entries(KINDS).flatMap(([kind, conversations]) =>
  Object.entries(conversations).map(([id, turns]) => ({ id, kind, turns })),
);
