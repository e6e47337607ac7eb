import { messageOf } from "@dustbridge/mcp-core/errors";
import type { HandlerCallback } from "@elizaos/core";
import { plainReply } from "../turn/reply.ts";
import type { Turn } from "../turn/turn.ts";

/** Set on the content of the plugin's replies, so that a connector need not read their words. */
export interface ReplyFlags {
  /** A request in the room waits for a person's answer. */
  mcpWaiting?: true;
  /** The turn's last call failed, a call could not be made, or the plugin could not finish. */
  mcpFailed?: true;
}

/** Runs `work` so that it cannot throw, which would end the host's turn without a word. Resolves to its result. */
export async function attempt<Result>(turn: Turn, work: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    turn.service.logger.error(`A turn failed: ${messageOf(error)}`);
    turn.hasFailed = true;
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
    const flags = await flagsOf(turn);
    await callback?.({
      text: texts.join("\n\n"),
      actions: [action],
      ...flags,
      ...(attachments[0] && { attachments }),
    });
  } catch (error) {
    turn.service.logger.error(`A reply could not be sent: ${messageOf(error)}`);
  }
}

async function flagsOf({ rooms, message, outcomes, hasFailed }: Turn): Promise<ReplyFlags> {
  // The reply must go out even if the database is what failed.
  const waiting = await rooms.update(message.roomId, (room) => room.waiting).catch(() => undefined);
  return {
    ...(waiting && !waiting.answer && { mcpWaiting: true }),
    ...((hasFailed || outcomes.at(-1)?.ok === false) && { mcpFailed: true }),
  };
}
