import { messageOf } from "@dustbridge/mcp-core/errors";
import type { Action, Content, HandlerCallback, IAgentRuntime, MessageProcessingResult } from "@elizaos/core";
import { begunTurnOf } from "../turn/turn.ts";
import { endTurn, replaceReply, reportSteps } from "./end-turn.ts";
import { isForPlugin } from "./plan.ts";
import { giveUpTakenSimiles } from "./similes.ts";
import { isSummary } from "./state.ts";

/**
 * The host abandons a turn when its model fails or a newer message arrives, and then runs no evaluator.
 * Only around `handleMessage` is there still a way to reach the person, or to hold back a reply
 * that the model wrote without knowing the result.
 */
export function hookMessages({ messageService }: IAgentRuntime, actions: readonly Action[]): void {
  if (!messageService) return;
  const handle = messageService.handleMessage.bind(messageService);
  messageService.handleMessage = async (runtime, message, callback, options) => {
    giveUpTakenSimiles(runtime, actions);
    const sent: Content[] = [];
    const pass: HandlerCallback = async (content, ...rest) => {
      if (content.text || content.attachments?.length) sent.push(content);
      return (await callback?.(content, ...rest)) ?? [];
    };
    let hasSummarised = false;
    const send: HandlerCallback = async (content, ...rest) => {
      hasSummarised ||= isSummary(content);
      const turn = content.simple && content.text ? await begunTurnOf(runtime, message) : undefined;
      if (!turn || !isForPlugin(turn, content)) return pass(content, ...rest);
      await replaceReply(turn, content, pass);
      return [];
    };
    const [handled] = await Promise.allSettled([handle(runtime, message, send, options)]);
    const turn = await begunTurnOf(runtime, message);
    if (turn && !hasSummarised) await reportSteps(turn);
    if (turn) await endTurn(turn, pass);

    if (handled.status === "fulfilled")
      return turn?.hasReplied ? withReply(handled.value, sent) : handled.value;
    if (!turn?.hasReplied) throw handled.reason;
    // The connector would follow a good reply with an error message.
    turn.service.logger.warn(`The host's part of a turn failed: ${messageOf(handled.reason)}`);
    const state = { values: {}, data: {}, text: "" };
    return withReply({ didRespond: true, responseContent: null, responseMessages: [], state }, sent);
  };
}

/** The host's result holds the planner's text. A caller without a callback has nothing else to read. */
function withReply(result: MessageProcessingResult, sent: readonly Content[]): MessageProcessingResult {
  const attachments = sent.flatMap((content) => content.attachments ?? []);
  const content: Content = {
    ...result.responseContent,
    ...sent.at(-1),
    text: sent.flatMap(({ text }) => text || []).join("\n\n"),
    ...(attachments[0] && { attachments }),
  };
  const responseMessages = result.responseMessages.slice(0, 1).map((memory) => ({ ...memory, content }));
  return { ...result, didRespond: true, responseContent: content, responseMessages };
}
