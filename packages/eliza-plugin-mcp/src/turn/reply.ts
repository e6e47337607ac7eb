import { cutMiddle } from "@dustbridge/mcp-core/content";
import { fence } from "../quoting.ts";
import { labelOf, type Outcome } from "../storage/records.ts";

const SOURCE_LINE = /^(?:- )?(\[\d+\]).*?(https?:\/\/[^\s)>]+).*$/gm;
const RAW_RESULT_BUDGET = 1500;
const NO_TOOL = "I found no suitable tool for that, or could not work out how to call it.";

/** Adds the source of each `[1]` that the model cited without its link. */
export function withSources(reply: string, outcomes: readonly Outcome[]): string {
  const sources = outcomes.flatMap(({ text }) => [...text.matchAll(SOURCE_LINE)]);
  const dropped = sources.filter(
    ([, mark = ""]) =>
      reply.includes(mark) && !sources.some(([, same, url = ""]) => same === mark && reply.includes(url)),
  );
  return dropped.length > 0 ? `${reply}\n\n${[...new Set(dropped.map(([line]) => line))].join("\n")}` : reply;
}

/** For when no model will word a reply. Work that was done must not go unreported. */
export function plainReply(outcomes: readonly Outcome[], reason?: string): string {
  const results = outcomes.map(
    ({ call, ok, text }) =>
      `${labelOf(call)} ${ok ? "gave" : "failed"}:\n${fence(cutMiddle(text, RAW_RESULT_BUDGET))}`,
  );
  return [...results, reason].filter(Boolean).join("\n") || NO_TOOL;
}
