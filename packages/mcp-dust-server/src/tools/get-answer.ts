import * as z from "zod";
import { deliver } from "../answers/deliver.ts";
import { rejoin } from "../answers/follow.ts";
import { answerSchema } from "../answers/present.ts";
import { id, offset } from "./parameters.ts";
import { defineTool, READS } from "./tool.ts";

export const getAnswer = defineTool({
  name: "get_answer",
  title: "Get an answer",
  description:
    "Keep waiting for an answer whose status was `running`, or read the next part of a long one. " +
    "Starts no run, so call it as often as it takes.",
  input: z.object({
    conversation_id: id,
    message_id: z.string().trim().max(1_000).optional().describe("Default: the conversation's latest answer"),
    offset,
  }),
  output: answerSchema,
  annotations: READS,
  async run({ conversation_id, message_id, offset }, call) {
    const { answers } = call.pageCaches;
    // Which answer is the latest can change between pages, so only one that is named is cached.
    let ended = message_id ? answers.take([conversation_id, message_id], offset) : undefined;
    const result = await deliver(call, {
      offset,
      async *source(signal) {
        const run = { conversationId: conversation_id, messageId: message_id || undefined };
        const stored = ended ?? (await call.dust.runs.get(run, { signal }));
        if (stored.status !== "running" && stored.pending.length === 0) ended = stored;
        if (ended) yield { type: "end", answer: ended };
        else yield* rejoin(call.dust, stored, signal);
      },
    });
    return ended ? answers.keep([conversation_id, ended.messageId], ended, result) : result;
  },
});
