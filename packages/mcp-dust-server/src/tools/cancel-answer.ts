import * as z from "zod";
import { noticeResult } from "../results/result.ts";
import { id } from "./parameters.ts";
import { defineTool } from "./tool.ts";

export const cancelAnswer = defineTool({
  name: "cancel_answer",
  title: "Cancel an answer",
  description: "Stop an agent that is still working or waiting. The conversation stays open for follow-ups.",
  input: z.object({ conversation_id: id, message_id: id }),
  output: z.object({
    status: z.enum(["cancelled", "succeeded", "failed"]).describe("Not `cancelled` if it had already ended"),
    conversation_id: z.string(),
    message_id: z.string(),
  }),
  annotations: { readOnlyHint: false, destructiveHint: false, idempotentHint: true, openWorldHint: false },
  async run(ids, { dust, allowList, signal }) {
    const run = { conversationId: ids.conversation_id, messageId: ids.message_id };
    await allowList.checkRun(run, { dust, signal });
    // Dust reports success also for a run that has ended.
    const { status } = await dust.runs.get(run, { signal });
    if (status === "succeeded" || status === "failed") {
      return noticeResult(`Nothing to cancel: the run had already ${status}.`, { status, ...ids });
    }
    await dust.runs.cancel(run, { signal });
    return noticeResult("The run is cancelled.", { status: "cancelled", ...ids });
  },
});
