import * as z from "zod";
import { fitPage, pageNote, toolResult } from "../results/size.ts";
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
  async run({ conversation_id, offset = 0 }, { dust, pageCaches, signal }) {
    const transcript =
      pageCaches.transcripts.take([conversation_id], offset) ??
      transcribe(await dust.conversations.get(conversation_id, { signal }));
    const { title, url } = transcript;
    const result = fitPage(transcript.text, offset, (page) =>
      toolResult(
        paragraphs(`# ${title || "Conversation"}\n${url}`, page.text, pageNote(page, "get_conversation")),
        {
          conversation_id,
          title,
          url,
          transcript: page.text,
          next_offset: page.nextOffset,
        },
      ),
    );
    return pageCaches.transcripts.keep([conversation_id], transcript, result);
  },
});
