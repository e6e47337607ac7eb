import * as z from "zod";
import { maybe, maybeText, textOrEmpty, validItems } from "../http/loose.ts";
import { referencesInOutput } from "../text/citations.ts";

export const wireAction = z.object({
  toolName: maybeText,
  functionCallName: maybeText,
  displayLabels: maybe(z.object({ running: z.string(), done: z.string() })),
  output: referencesInOutput,
  generatedFiles: validItems(
    z.object({
      fileId: maybeText,
      title: z.string(),
      contentType: textOrEmpty,
      hidden: maybe(z.boolean()),
    }),
  ),
});

export const wireError = z.object({
  code: z.string().catch("unknown"),
  message: z.string().catch("No reason given."),
});

const common = {
  sId: z.string(),
  created: z.number().catch(0),
  rank: z.number().catch(0),
  visibility: maybeText,
};

export const wireAgentMessage = z.object({
  type: z.literal("agent_message"),
  ...common,
  parentMessageId: maybeText,
  status: textOrEmpty,
  content: textOrEmpty,
  configuration: z.object({ sId: z.string(), name: z.string() }).catch({ sId: "", name: "" }),
  actions: validItems(wireAction),
  error: maybe(wireError),
});

const wireMessage = z.discriminatedUnion("type", [
  wireAgentMessage,
  z.object({
    type: z.literal("user_message"),
    ...common,
    content: textOrEmpty,
    context: maybe(z.object({ username: maybeText, fullName: maybeText })),
  }),
  z.object({ type: z.literal("content_fragment"), ...common, title: textOrEmpty, fileId: maybeText }),
]);

const wireConversation = z.object({
  sId: z.string(),
  title: maybeText,
  url: maybeText,
  /** One slot for each message, holding its versions. The last is current, and a slot can be empty. */
  content: z.array(validItems(wireMessage)).catch([]),
});

export const conversationReply = z.object({
  conversation: wireConversation,
  hasMore: maybe(z.boolean()),
  lastValue: maybeText,
});

export type WireAction = z.output<typeof wireAction>;
export type WireAgentMessage = z.output<typeof wireAgentMessage>;
export type WireMessage = z.output<typeof wireMessage>;
export type WireConversation = z.output<typeof wireConversation>;

/** Oldest first. */
export function currentMessages({ content }: WireConversation): WireMessage[] {
  return content
    .flatMap((versions) => versions.slice(-1))
    .filter((message) => message.visibility !== "deleted")
    .sort((a, b) => a.rank - b.rank);
}
