import type { CallToolResult, InputRequiredResult, ToolAnnotations } from "@modelcontextprotocol/server";
import * as z from "zod";
import { deliver } from "../answers/deliver.ts";
import { attachmentsOrPaths, inlineAttachments, prepareAttachments } from "../attachments/attachments.ts";
import type { Call } from "../context.ts";
import type { DustServerOptions } from "../options.ts";

const question = z.object({
  query: z.string().min(1).describe("The whole question: the agent cannot see this chat"),
  conversation_id: z.string().trim().optional().describe("From an earlier answer, to follow up on it"),
  attachments: attachmentsOrPaths,
  wait: z.boolean().optional().describe("With false, returns the ids at once, for get_answer"),
});
const questionWithoutPaths = question.extend({ attachments: inlineAttachments });

/** `path` is offered only where it can work. */
export function questionSchema({ allowedDirs }: DustServerOptions): typeof question {
  return allowedDirs.length > 0 ? question : questionWithoutPaths;
}

/** Dust stops an agent before any risky tool, unless the operator has switched that off. */
export function askingAnnotations({ skipToolsValidation }: DustServerOptions): ToolAnnotations {
  return {
    readOnlyHint: false,
    destructiveHint: skipToolsValidation,
    idempotentHint: false,
    openWorldHint: true,
  };
}

export function ask(
  call: Call,
  agent: string | undefined,
  { query, conversation_id, attachments = [], wait }: z.output<typeof question>,
): Promise<CallToolResult | InputRequiredResult> {
  const conversationId = conversation_id || undefined;
  return deliver(call, {
    startsRun: true,
    wait,
    async *source(signal) {
      yield* call.dust.stream({
        attachments: await prepareAttachments(attachments, call.allowedDirs),
        agent: { id: await call.allowList.choose(agent, { conversationId, dust: call.dust, signal }) },
        query,
        conversationId,
        skipToolsValidation: call.skipToolsValidation,
        signal,
      });
    },
  });
}
