import * as z from "zod";
import { conversationPath } from "../conversations/wire.ts";
import { hasCode } from "../errors.ts";
import { fields, maybe, maybeText, textOrEmpty, those } from "../http/loose.ts";
import type { Transport } from "../http/transport.ts";
import type { Pause, RunStatus } from "./types.ts";

const reason = maybe(z.object({ message: z.string() }));

/** What a blocking event and an entry in the list of blocked actions have in common. */
export const blockingFields = z.object({
  conversationId: z.string(),
  messageId: z.string(),
  actionId: z.string(),
  inputs: fields,
  stake: maybeText,
  metadata: z.object({ toolName: textOrEmpty, mcpServerName: textOrEmpty }),
  question: maybe(
    z.object({
      question: z.string(),
      options: z.array(z.object({ label: z.string(), description: maybeText })).catch([]),
      multiSelect: z.boolean().catch(false),
    }),
  ),
  authError: reason,
  fileAuthError: reason,
});

const blockedReply = z.object({ blockedActions: those(blockingFields.extend({ status: z.string() })) });

/** Event types and blocked statuses. */
const KINDS = new Map<string, Pause["kind"]>([
  ["tool_approve_execution", "approval"],
  ["blocked_validation_required", "approval"],
  ["tool_ask_user_question", "question"],
  ["blocked_user_answer_required", "question"],
  ["tool_personal_auth_required", "sign_in"],
  ["tool_file_auth_required", "sign_in"],
  ["blocked_authentication_required", "sign_in"],
  ["blocked_file_authorization_required", "sign_in"],
]);

export function toPause(typeOrStatus: string, wire: z.output<typeof blockingFields>): Pause | undefined {
  const { conversationId, messageId, actionId, metadata } = wire;
  const base = {
    conversationId,
    messageId,
    actionId,
    tool: metadata.toolName,
    server: metadata.mcpServerName,
  };
  const kind = KINDS.get(typeOrStatus);
  switch (kind) {
    case "approval":
      return { kind, ...base, inputs: wire.inputs, stake: wire.stake };
    case "question":
      return { kind, ...base, question: "", options: [], multiSelect: false, ...wire.question };
    case "sign_in":
      return {
        kind,
        ...base,
        message: (wire.authError ?? wire.fileAuthError)?.message ?? `Sign in to ${base.server}.`,
      };
    default:
      return undefined;
  }
}

export interface Blocked {
  pauses: Pause[];
  /** The messages that wait for a sub-agent, which in turn waits for a person. Only events name its action. */
  delegating: string[];
}

export async function readBlocked(
  http: Transport,
  conversationId: string,
  signal?: AbortSignal,
): Promise<Blocked> {
  const route = `${conversationPath(conversationId)}/actions/blocked`;
  const { blockedActions } = await http.json({ path: route, signal }, blockedReply);
  return {
    pauses: blockedActions.flatMap((action) => toPause(action.status, action) ?? []),
    delegating: blockedActions
      .filter(({ status }) => status === "blocked_child_action_input_required")
      .map(({ messageId }) => messageId),
  };
}

/**
 * What still blocks the messages of `seen`. An event alone does not say: it may be a replay of one that
 * has been settled, or the first of several.
 */
export async function stillPending(http: Transport, seen: Pause[], signal?: AbortSignal): Promise<Pause[]> {
  const conversationIds = [...new Set(seen.map((pause) => pause.conversationId))];
  try {
    const listed = await Promise.all(conversationIds.map((id) => readBlocked(http, id, signal)));
    return listed
      .flatMap(({ pauses }) => pauses)
      .filter((pause) => seen.some(({ messageId }) => messageId === pause.messageId))
      .map((pause) => seen.find(({ actionId }) => actionId === pause.actionId) ?? pause);
  } catch (error) {
    // The key may be unable to read a sub-agent's conversation, and then the events are all there is.
    if (hasCode(error, "not_found", "forbidden")) return seen;
    throw error;
  }
}

/** Names first what the caller can settle without leaving for Dust. */
export function statusFor(pending: Pause[]): RunStatus {
  const kinds = new Set(pending.map((pause) => pause.kind));
  if (kinds.has("approval")) return "needs_approval";
  if (kinds.has("question")) return "needs_answer";
  return kinds.has("sign_in") ? "needs_sign_in" : "running";
}
