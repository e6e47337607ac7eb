import { messageOf } from "@dustbridge/mcp-core/errors";
import type { HandlerCallback } from "@elizaos/core";
import { plainReply } from "../turn/reply.ts";
import type { Turn } from "../turn/turn.ts";

/** Runs `work` so that it cannot throw, which would end the host's turn without a word. Resolves to its result. */
export async function attempt<Result>(turn: Turn, work: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    turn.service.logger.error(`A turn failed: ${messageOf(error)}`);
    if (turn.outcomes.length > 0) turn.outbox.texts.push(plainReply(turn.outcomes));
    turn.outbox.texts.push(
      "Something went wrong on my side, so I could not finish. The agent's log says why.",
    );
    return undefined;
  }
}

/** Sends all that the person is owed, as one message. */
export async function deliver(
  turn: Turn,
  callback: HandlerCallback | undefined,
  action: string,
): Promise<void> {
  const texts = turn.outbox.texts.splice(0);
  const attachments = turn.outbox.media.splice(0);
  if (texts.length + attachments.length === 0) return;
  turn.hasReplied = true;
  try {
    await callback?.({ text: texts.join("\n\n"), actions: [action], ...(attachments[0] && { attachments }) });
  } catch (error) {
    turn.service.logger.error(`A reply could not be sent: ${messageOf(error)}`);
  }
}
