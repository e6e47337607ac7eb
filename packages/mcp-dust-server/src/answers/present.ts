import type { Answer } from "@dustbridge/dust-client";
import type { CallToolResult } from "@modelcontextprotocol/server";
import * as z from "zod";
import { listCitations } from "../results/citations.ts";
import { fitPage, type Page, pageNote, takeWithin, toolResult } from "../results/size.ts";
import { oneLine, paragraphs } from "../results/text.ts";
import { choosePending, describePending, pendingSchema } from "./pending.ts";

export const answerSchema = z.object({
  status: z.enum([
    "succeeded",
    "running",
    "needs_approval",
    "needs_answer",
    "needs_sign_in",
    "failed",
    "cancelled",
  ]),
  answer: z.string().describe("Markdown in which [1] is the first citation. A draft until the run has ended"),
  citations: z.array(z.object({ title: z.string(), url: z.string().optional() })),
  conversation_id: z.string(),
  message_id: z.string(),
  url: z.string().describe("The conversation in Dust"),
  pending: z.array(pendingSchema).optional().describe("What waits for a person"),
  files: z.array(z.string()).optional().describe("Names of the files that the agent made"),
  next_offset: z.int().optional().describe("Where get_answer continues a long answer"),
  error: z.string().optional().describe("Why the run failed, or why it could not be followed"),
});

interface Extras {
  offset?: number;
  /** Goes before everything else. */
  notice?: string;
}

const CITATIONS_CHARS = { alone: 16_000, besidePending: 5_000 };

export function presentAnswer(answer: Answer, { offset = 0, notice }: Extras = {}): CallToolResult {
  const { status, url } = answer;
  const pending = choosePending(answer);
  const citations = takeWithin(answer.citations, CITATIONS_CHARS[pending.length ? "besidePending" : "alone"]);
  const files = takeWithin(
    answer.files.map(({ name }) => oneLine(name, 200)),
    1_000,
  );
  const error = answer.error && oneLine(answer.error.message, 1_000);
  // More sources than one result holds are paged with the text, so that none is lost.
  const areSourcesPaged = citations.length < answer.citations.length;
  const text = areSourcesPaged ? paragraphs(answer.text, listCitations(answer.citations)) : answer.text;
  // A draft can differ from the final text, so its offsets would mean nothing later.
  const isDraft = status === "running" || status.startsWith("needs_");

  const render = (page: Page): CallToolResult => {
    const readable = paragraphs(
      notice,
      page.text,
      isDraft ? page.position && "[The draft is cut short here.]" : pageNote(page, "get_answer"),
      explainStatus(answer, error),
      ...pending.map((item) => describePending(item, url)),
      files.length > 0 && `Files made, to open at ${url}: ${files.join(", ")}`,
      !areSourcesPaged && listCitations(citations),
      closingLine(answer, status === "succeeded" && page.nextOffset === undefined),
    );
    const structured: z.output<typeof answerSchema> = {
      status,
      answer: page.text,
      citations,
      conversation_id: answer.conversationId,
      message_id: answer.messageId,
      url,
      pending: pending.length > 0 ? pending : undefined,
      files: files.length > 0 ? files : undefined,
      next_offset: isDraft ? undefined : page.nextOffset,
      error,
    };
    return { ...toolResult(readable, structured), ...(status === "failed" && { isError: true }) };
  };
  return fitPage(text, isDraft ? 0 : offset, render);
}

function explainStatus({ status, text }: Answer, error: string | undefined): string | undefined {
  const keepWaiting = "Call get_answer to keep waiting. Asking again would start a second, billed run.";
  switch (status) {
    case "running":
      return `${error ? `The run has started, but this call broke off: ${error}` : "The agent is still working."} ${keepWaiting}`;
    case "failed":
      return `The agent failed: ${error ?? "Dust gave no reason."}`;
    case "cancelled":
      return "The run was cancelled.";
    case "succeeded":
      return text ? undefined : "The agent finished without writing anything.";
    default:
      return undefined;
  }
}

function closingLine({ conversationId, messageId }: Answer, isComplete: boolean): string {
  return isComplete
    ? `To follow up, pass conversation_id: ${conversationId}`
    : `message_id: ${messageId}\nconversation_id: ${conversationId}`;
}
