import type { DustClient } from "@dustbridge/dust-client";
import * as z from "zod";
import { continuation, fitPage } from "../results/pages.ts";
import { toolResult } from "../results/result.ts";
import { paragraphs, titleWithin } from "../results/text.ts";
import { transcribe } from "../results/transcript.ts";
import { id, nextOffset, offset } from "./parameters.ts";
import { defineTool, READS } from "./tool.ts";

const CREDITS_WAIT_MS = 2_000;

export const getConversation = defineTool({
  name: "get_conversation",
  title: "Read a conversation",
  description:
    "Read the questions and answers of a Dust conversation, oldest first, and its cost. Starts no run.",
  input: z.object({ conversation_id: id, offset }),
  output: z.object({
    conversation_id: z.string(),
    title: z.string().optional(),
    url: z.string(),
    credits: z.number().optional().describe("What its finished answers have cost, on the first page"),
    transcript: z.string(),
    next_offset: nextOffset,
  }),
  annotations: READS,
  async run({ conversation_id, offset = 0 }, { dust, pageCaches, pageSize, signal }) {
    const kept = pageCaches.transcripts.take([conversation_id], offset);
    const [transcript, credits] = await Promise.all([
      kept ?? dust.conversations.get(conversation_id, { signal }).then(transcribe),
      offset === 0 ? creditsOf(conversation_id, dust, signal) : undefined,
    ]);
    const { url } = transcript;
    const title = transcript.title && titleWithin(transcript.title, pageSize);
    const result = fitPage(transcript.text, offset, pageSize, (page) =>
      toolResult(
        paragraphs(`# ${title || "Conversation"}`, page.text),
        { title, transcript: page.text },
        { conversation_id, url, credits, ...continuation(page, "get_conversation") },
      ),
    );
    return pageCaches.transcripts.keep([conversation_id], transcript, result);
  },
});

/** The cost is an extra, so the transcript neither waits long for it nor fails with it. */
function creditsOf(
  conversationId: string,
  dust: DustClient,
  cancel: AbortSignal,
): Promise<number | undefined> {
  const signal = AbortSignal.any([cancel, AbortSignal.timeout(CREDITS_WAIT_MS)]);
  return dust.conversations.credits(conversationId, { signal }).catch(() => undefined);
}
