import type { Plugin } from "@elizaos/core";
import { isPlannerPrompt, readPrompt } from "./read-prompt.ts";
import { decide, type Move } from "./rules.ts";

/** A few rules in a language model's place. Like a model, it gets a prompt and nothing else. */
export function answerPrompt(prompt: string): string {
  const move = decide(readPrompt(prompt));
  if (isPlannerPrompt(prompt)) return planOf(move);
  return "reply" in move ? move.reply : tagOf(move.tag);
}

function planOf(move: Move): string {
  const plan =
    "reply" in move
      ? `<actions>REPLY</actions><text>${move.reply}</text>`
      : `<actions>CALL_TOOL</actions><text></text>${tagOf(move.tag)}`;
  return `<response><thought>A rule applies.</thought><providers></providers>${plan}</response>`;
}

function tagOf(content: object): string {
  return `<mcp>${JSON.stringify(content).replaceAll("<", "\\u003c").replaceAll("&", "\\u0026")}</mcp>`;
}

const answer = async (_runtime: unknown, { prompt }: { prompt: string }): Promise<string> =>
  answerPrompt(prompt);

export const standInPlugin: Plugin = {
  name: "stand-in",
  description: "Answers prompts by rule, so that the demo needs no language model",
  models: { TEXT_LARGE: answer, TEXT_SMALL: answer },
};
