import { isDeepStrictEqual } from "node:util";
import type { Pause } from "@dustbridge/dust-client";
import * as z from "zod";
import { deliver } from "../answers/deliver.ts";
import { rejoin } from "../answers/follow.ts";
import { pendingSchema } from "../answers/pending.ts";
import { answerSchema } from "../answers/present.ts";
import { matchOptions, type Reply, sendReply, unusedReply } from "../answers/replies.ts";
import type { OpenPause } from "../answers/round.ts";
import { CallError } from "../errors.ts";
import { visibleFields } from "../results/text.ts";
import { id } from "./parameters.ts";
import { defineTool } from "./tool.ts";

const reply = z.object({
  conversation_id: id,
  message_id: id,
  action_id: id,
  approve: z.boolean().optional().describe("For an approval. With false the agent goes on without the tool"),
  answer: z
    .union([z.string(), z.array(z.string())])
    .optional()
    // Listed as text alone, since some of Gemini's endpoints refuse a union that has a description.
    .meta({ type: "string", description: "For a question: one of its options, or the user's own words" }),
});

/** Callers often send back a whole item of `pending`. */
const echoed = Object.fromEntries(
  Object.keys(pendingSchema.shape).map((name) => [name, z.unknown().optional().meta({ unlisted: true })]),
) as Record<"inputs", z.ZodOptional<z.ZodUnknown>>;
const input = z.object({ ...echoed, ...reply.shape });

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
    return deliver(call, {
      async *source(signal, tell) {
        const run = { conversationId: args.conversation_id, messageId: args.message_id };
        await allowList.checkRun(run, { dust, signal });
        const stored = await dust.runs.get(run, { signal });
        const pause = stored.pending.find(({ actionId }) => actionId === args.action_id);
        const isUsed = pause && (await sendReply(dust, ...replyTo(pause, args, stored.url), signal));
        if (!isUsed) tell(unusedReply(args.action_id));
        yield* rejoin(dust, stored, signal);
      },
    });
  },
});

function replyTo(
  pause: Pause,
  { approve, answer, inputs }: z.output<typeof input>,
  url: string,
): [OpenPause, Reply] {
  const words = [answer ?? []].flat().filter((part) => part.trim() !== "");
  if (pause.kind === "approval" && approve !== undefined) {
    if (!approve || inputs === undefined || isDeepStrictEqual(inputs, visibleFields(pause.inputs))) {
      return [pause, approve];
    }
    throw new CallError(
      "bad_argument",
      "An action's `inputs` cannot be changed. Refuse it, and tell the agent what to change.",
    );
  }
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
