import * as z from "zod";
import { continuation, fitPage } from "../results/pages.ts";
import { toolResult } from "../results/result.ts";
import { paragraphs } from "../results/text.ts";
import { transcribe } from "../results/transcript.ts";
import { id, nextOffset, offset } from "./parameters.ts";
import { defineTool, READS } from "./tool.ts";

export const getConversation = defineTool({
  name: "get_conversation",
  title: "Read a conversation",
  description: "Read the questions and answers of a Dust conversation, oldest first. Starts no run.",
  input: z.object({ conversation_id: id, offset }),
  output: z.object({
    conversation_id: z.string(),
    title: z.string().optional(),
    url: z.string(),
    transcript: z.string(),
    next_offset: nextOffset,
  }),
  annotations: READS,
  async run({ conversation_id, offset = 0 }, { dust, pageCaches, pageSize, signal }) {
    const transcript =
      pageCaches.transcripts.take([conversation_id], offset) ??
      transcribe(await dust.conversations.get(conversation_id, { signal }));
    const { title, url } = transcript;
    const result = fitPage(transcript.text, offset, pageSize, (page) =>
      toolResult(
        paragraphs(`# ${title || "Conversation"}`, page.text),
        { title, transcript: page.text },
        { conversation_id, url, ...continuation(page, "get_conversation") },
      ),
    );
    return pageCaches.transcripts.keep([conversation_id], transcript, result);
  },
});
