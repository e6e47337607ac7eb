import type { Pause } from "@dustbridge/dust-client";
import * as z from "zod";
import { deliver } from "../answers/deliver.ts";
import { rejoin } from "../answers/follow.ts";
import { answerSchema } from "../answers/present.ts";
import { matchOptions, type Reply, sendReply } from "../answers/replies.ts";
import type { OpenPause } from "../answers/round.ts";
import { CallError } from "../errors.ts";
import { id } from "./parameters.ts";
import { defineTool } from "./tool.ts";

const input = z.object({
  conversation_id: id,
  message_id: id,
  action_id: id,
  approve: z.boolean().optional().describe("For an approval. With false the agent goes on without the tool"),
  answer: z
    .union([z.string(), z.array(z.string())])
    .optional()
    .describe("For a question: one or more of its options, or the user's own words"),
});

export const respondToAgent = defineTool({
  name: "respond_to_agent",
  title: "Respond to a waiting agent",
  description:
    "Pass on the user's decision when the status is `needs_approval` or `needs_answer`, then wait for the " +
    "answer. Approving lets the agent act in other systems: never decide for the user.",
  input,
  output: answerSchema,
  annotations: { readOnlyHint: false, destructiveHint: true, idempotentHint: true, openWorldHint: true },
  run(args, call) {
    const { dust, allowList } = call;
    let isUnused = false;
    return deliver(call, {
      async *source(signal) {
        const run = { conversationId: args.conversation_id, messageId: args.message_id };
        await allowList.checkRun(run, signal);
        const stored = await dust.runs.get(run, { signal });
        const pause = stored.pending.find(({ actionId }) => actionId === args.action_id);
        isUnused = !pause || !(await sendReply(dust, ...replyTo(pause, args, stored.url), signal));
        yield* rejoin(dust, stored, signal);
      },
      notice: () =>
        isUnused ? `This reply was not used: action ${args.action_id} is not waiting for one.` : undefined,
    });
  },
});

function replyTo(pause: Pause, { approve, answer }: z.output<typeof input>, url: string): [OpenPause, Reply] {
  const words = [answer ?? []].flat().filter((part) => part.trim() !== "");
  if (pause.kind === "approval" && approve !== undefined) return [pause, approve];
  if (pause.kind === "question" && words.length > 0) {
    const { selected } = matchOptions(words, pause.options);
    if (pause.multiSelect || selected.length <= 1) return [pause, words];
    throw new CallError("bad_argument", "This question takes one option only.");
  }
  const cure = {
    approval: "is an approval: pass `approve` as true or false",
    question: "is a question: pass `answer`",
    sign_in: `needs the user to sign in at ${url}. Then call get_answer`,
  };
  throw new CallError("bad_argument", `This action ${cure[pause.kind]}.`);
}
