import type { Answer, Pause, QuestionOption } from "@dustbridge/dust-client";
import * as z from "zod";
import { sizeOf, takeWithin } from "../results/size.ts";
import { oneLine, paragraphs, visibleJson } from "../results/text.ts";

export const pendingSchema = z.object({
  kind: z.enum(["approval", "question", "sign_in"]),
  conversation_id: z.string(),
  message_id: z.string(),
  action_id: z.string(),
  tool: z.string(),
  inputs: z.looseObject({}).optional().describe("Left out if too long to show whole"),
  question: z.string().optional(),
  options: z.array(z.string()).optional(),
  option_notes: z.array(z.string()).optional().describe("What the options mean"),
  multi_select: z.boolean().optional(),
  message: z.string().optional(),
});
type Pending = z.output<typeof pendingSchema>;

const ALL_PENDING_CHARS = 10_000;
const INPUTS_CHARS = 8_000;

/** As many as fit. The others come up once these have had their replies. */
export function choosePending(answer: Answer): Pending[] {
  return takeWithin(
    answer.pending.map((pause) => toPending(answer, pause)),
    ALL_PENDING_CHARS,
  );
}

export function toolLabel({ tool, server }: Pause): string {
  return oneLine(server ? `${tool} (${server})` : tool, 200);
}

export function optionNotes(options: QuestionOption[]): string[] {
  return options.flatMap(({ label, description }) => (description ? `${label}: ${description}` : []));
}

export function describePending(pending: Pending, url: string): string {
  const call = `call respond_to_agent with action_id ${pending.action_id}`;
  switch (pending.kind) {
    case "approval":
      return paragraphs(
        pending.inputs
          ? `The agent needs approval to run ${pending.tool} with these inputs: ${visibleJson(pending.inputs)}`
          : `The agent needs approval to run ${pending.tool}. Its inputs are too long to show here: see ${url}`,
        `Show this to the user and let them decide. Then ${call} and \`approve\` true or false.`,
      );
    case "question":
      return paragraphs(
        `The agent asks: ${pending.question}`,
        pending.options?.map((label) => `- ${label}`).join("\n"),
        pending.option_notes?.join("\n"),
        `Put this to the user, then ${call} and their \`answer\`${pending.multi_select ? " (one or several)" : ""}.`,
      );
    case "sign_in":
      return `The agent cannot use ${pending.tool} yet: ${pending.message}\nThe user must sign in at ${url}. Then call get_answer.`;
  }
}

/** Has the ids of the run even for a sub-agent's action, so that a reply leads on to the answer asked for. */
function toPending(answer: Answer, pause: Pause): Pending {
  const base = {
    kind: pause.kind,
    conversation_id: answer.conversationId,
    message_id: answer.messageId,
    action_id: pause.actionId,
    tool: oneLine(pause.tool, 200),
  };
  switch (pause.kind) {
    case "approval":
      // A part of the inputs could look harmless when the whole is not.
      return sizeOf(visibleJson(pause.inputs)) <= INPUTS_CHARS ? { ...base, inputs: pause.inputs } : base;
    case "question": {
      const labels = pause.options.map(({ label }) => label);
      const question = oneLine(pause.question, 2_000);
      const notes = takeWithin(optionNotes(pause.options), 2_000);
      const option_notes = notes.length > 0 ? notes : undefined;
      return {
        ...base,
        question,
        options: takeWithin(labels, 4_000),
        option_notes,
        multi_select: pause.multiSelect,
      };
    }
    case "sign_in":
      return { ...base, message: oneLine(pause.message, 1_000) };
  }
}
