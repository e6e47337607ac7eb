import { messageOf } from "@dustbridge/mcp-core/errors";
import { Catalogue } from "../prompts/catalogue.ts";
import type { Line } from "../prompts/conversation.ts";
import { stepPrompt } from "../prompts/step-prompt.ts";
import type { Chain } from "../storage/records.ts";
import { readAnswer } from "./model-answer.ts";
import { plainReply, withSources } from "./reply.ts";
import { type Setback, type StepEnd, takeStep } from "./step.ts";
import type { Turn } from "./turn.ts";

const MOST_STEPS = 8;

/** Asks the model for the next step until it replies instead, or a person has to be asked. */
export async function finishChain(
  turn: Turn,
  chain: Chain,
  earlier: readonly Line[],
  start: StepEnd,
): Promise<void> {
  let end = start;
  let failures = 0;
  while (end !== "stopped") {
    const setback = end === "done" ? undefined : end;
    const isSpent = setback?.isRepeat || failures > turn.service.settings.maxRetries;
    const tags = await replyOrAskMore(turn, chain, { earlier, setback, isSpent });
    if (tags.length === 0) return;
    end = await takeStep(turn, chain, tags);
    failures = typeof end === "object" ? failures + 1 : 0;
  }
}

/** Words what has been done, with no further step. */
export async function reportChain(turn: Turn, chain: Chain, earlier: readonly Line[]): Promise<void> {
  await replyOrAskMore(turn, chain, { earlier, isSpent: true });
}

/** Resolves to the model's next tags, or to none once a reply is in the outbox. */
async function replyOrAskMore(
  turn: Turn,
  chain: Chain,
  { earlier, setback, isSpent }: { earlier: readonly Line[]; setback?: Setback; isSpent: boolean },
): Promise<string[]> {
  const isLastStep = isSpent || chain.steps >= MOST_STEPS;
  const hasNothingToWord = isSpent && chain.outcomes.length === 0;
  const answer = hasNothingToWord
    ? ""
    : await think(turn, chain, { earlier, problem: setback?.problem, isLastStep });
  const results = chain.outcomes.map(({ text }) => text);
  const { tags, words } = readAnswer(answer, results);
  if (tags.length > 0 && !isLastStep) return tags;
  if (hasNothingToWord) turn.hasFailed = true;
  turn.outbox.texts.push(
    tags.length === 0 && words
      ? withSources(words, chain.outcomes)
      : plainReply(chain.outcomes, setback?.reason),
  );
  return [];
}

async function think(
  { runtime, service, room }: Turn,
  chain: Chain,
  step: { earlier: readonly Line[]; problem?: string; isLastStep: boolean },
): Promise<string> {
  const catalogue = new Catalogue(service, chain.requester.id, room.recent);
  const prompt = stepPrompt({ ...step, character: runtime.character, catalogue, chain });
  try {
    // Streamed, a tag would show up in the chat.
    return await runtime.useModel("TEXT_LARGE", { prompt, stream: false });
  } catch (error) {
    if (chain.outcomes.length === 0) throw error;
    service.logger.warn(`The model failed, so results are sent as they are: ${messageOf(error)}`);
    return "";
  }
}
