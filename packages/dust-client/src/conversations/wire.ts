import * as z from "zod";
import { wireGeneratedFile } from "../files/generated.ts";
import { maybe, maybeText, textOrEmpty, validItems } from "../http/loose.ts";
import { referencesInOutput } from "../text/citations.ts";

/** The server whose tools run a sub-agent or hand over. */
export const RUNS_AGENTS = "run_agent";

export const wireAction = z.object({
  sId: maybeText,
  status: maybeText,
  internalMCPServerName: maybeText,
  toolName: maybeText,
  functionCallName: maybeText,
  displayLabels: maybe(z.object({ running: z.string(), done: z.string() })),
  output: referencesInOutput,
  generatedFiles: validItems(wireGeneratedFile),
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
  /** The message of the agent that handed over to this one. */
  parentAgentMessageId: maybeText,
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
    agenticMessageData: maybe(z.object({ type: z.string() })),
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

/** Oldest first. The prompt with which one agent hands over to another is Dust's own, and is left out. */
export function currentMessages({ content }: WireConversation): WireMessage[] {
  return content
    .flatMap((versions) => versions.slice(-1))
    .filter((message) => message.visibility !== "deleted")
    .filter(
      (message) => message.type !== "user_message" || message.agenticMessageData?.type !== "agent_handover",
    )
    .sort((a, b) => a.rank - b.rank);
}
