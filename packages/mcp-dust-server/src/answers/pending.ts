import type { Answer, Pause } from "@dustbridge/dust-client";
import * as z from "zod";
import { clipWithin, largestCount, takeWithin } from "../results/size.ts";
import { oneLine, paragraphs, visibleFields, visibleJson } from "../results/text.ts";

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

/** One pause, in both forms of a result. */
export interface Pending {
  data: z.output<typeof pendingSchema>;
  text: string;
}

/** As many as fit, and at least one. The others come up once these have had their replies. */
export function choosePending(
  answer: Answer,
  pageSize: number,
  fit: (pending: Pending[]) => boolean,
): Pending[] {
  const all = answer.pending.map((pause) => {
    const whole = toPending(answer, pause, pageSize);
    // A part of the inputs could look harmless when the whole is not.
    return pause.kind !== "approval" || fit([whole]) ? whole : withoutInputs(whole);
  });
  return all.slice(0, largestCount(all.length, (count) => fit(all.slice(0, count))) || 1);
}

export function lacksInputs({ data }: Pending): boolean {
  return data.kind === "approval" && !data.inputs;
}

function withoutInputs({ data }: Pending): Pending {
  const text = `action_id ${data.action_id} needs approval to run ${data.tool}.`;
  return { data: { ...data, inputs: undefined }, text };
}

/** Has the ids of the run even for a sub-agent's action, so that a reply leads on to the answer asked for. */
export function toPending(answer: Answer, pause: Pause, pageSize: number): Pending {
  const tool = visibleJson(oneLine(pause.tool, 200)).slice(1, -1);
  const action = `action_id ${pause.actionId}`;
  const base = {
    kind: pause.kind,
    conversation_id: answer.conversationId,
    message_id: answer.messageId,
    action_id: pause.actionId,
    tool,
  };
  const short = (text: string): string => clipWithin(oneLine(text, Infinity), pageSize / 5);
  switch (pause.kind) {
    case "approval":
      return {
        data: { ...base, inputs: visibleFields(pause.inputs) },
        text: `${action} needs approval to run ${tool} with these inputs: ${visibleJson(pause.inputs)}`,
      };
    case "question": {
      const question = short(pause.question);
      const labels = pause.options.map(({ label }) => label);
      const options = takeWithin(labels, pageSize / 5);
      const allNotes = pause.options.flatMap(({ label, description }) =>
        description ? `${label}: ${description}` : [],
      );
      const notes = takeWithin(allNotes, pageSize / 5);
      const option_notes = notes.length > 0 ? notes : undefined;
      return {
        data: { ...base, question, options, option_notes, multi_select: pause.multiSelect },
        text: paragraphs(
          `${action} asks${pause.multiSelect ? ", taking one or several options" : ""}: ${question}`,
          options.map((label) => `- ${label}`).join("\n"),
          notes.join("\n"),
        ),
      };
    }
    case "sign_in": {
      const message = short(pause.message);
      return { data: { ...base, message }, text: `${action} cannot use ${tool} yet: ${message}` };
    }
  }
}
