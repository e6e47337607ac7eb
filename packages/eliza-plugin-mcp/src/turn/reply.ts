import { cutMiddle } from "@dustbridge/mcp-core/content";
import { fence } from "../prompt/quoting.ts";
import { labelOf, type Outcome } from "../storage/records.ts";

const SOURCE_LINE = /^(?:- )?(\[\d+\]).*?(https?:\/\/[^\s)>]+).*$/gm;
/** Characters. The whole fits one message on Discord. */
const PLAIN = { whole: 1800, label: 80, earlier: 200 };
const MOST_RESULTS_SHOWN = 3;
const NO_TOOL = "I found no suitable tool for that, or could not work out how to call it.";

/** Adds the source of each `[1]` that the model cited without its link. */
export function withSources(reply: string, outcomes: readonly Outcome[]): string {
  const sources = outcomes.flatMap(({ text }) => [...text.matchAll(SOURCE_LINE)]);
  const linked = new Set(sources.filter(([, , url = ""]) => reply.includes(url)).map(([, mark]) => mark));
  const dropped = sources.filter(([, mark = ""]) => reply.includes(mark) && !linked.has(mark));
  return dropped.length > 0 ? `${reply}\n\n${[...new Set(dropped.map(([line]) => line))].join("\n")}` : reply;
}

/** For when no model will word a reply. Work that was done must not go unreported. */
export function plainReply(outcomes: readonly Outcome[], reason = ""): string {
  const earlier = outcomes.slice(0, -MOST_RESULTS_SHOWN);
  const shown = outcomes.slice(earlier.length);
  const names = new Set(earlier.map(({ call, ok }) => `${labelOf(call)}${ok ? "" : " (failed)"}`));
  const opening = names.size > 0 ? cutMiddle(`Earlier calls: ${[...names].join(", ")}`, PLAIN.earlier) : "";
  const share = Math.floor((PLAIN.whole - opening.length - reason.length) / shown.length);
  const results = shown.map((outcome) => rawResult(outcome, share - "\n\n".length));
  return [opening, ...results, reason].filter(Boolean).join("\n") || NO_TOOL;
}

function rawResult({ call, ok, text }: Outcome, budget: number): string {
  const heading = `${cutMiddle(labelOf(call), PLAIN.label)} ${ok ? "gave" : "failed"}:\n`;
  // A fence is longer than any run of backticks inside it.
  const room = budget - heading.length - "````\n\n````".length;
  return heading + fence(cutMiddle(text.replace(/`{4,}/g, "```"), room));
}
