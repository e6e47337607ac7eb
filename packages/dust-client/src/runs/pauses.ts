import * as z from "zod";
import { conversationPath } from "../conversations/routes.ts";
import { hasCode } from "../errors.ts";
import { maybe, maybeText, recordOrEmpty, textOrEmpty, validItems } from "../http/loose.ts";
import type { Transport } from "../http/transport.ts";
import type { Pause, RunQuery, RunStatus } from "./types.ts";

const reason = maybe(z.object({ message: z.string() }));

/** What a blocking event and an entry in the list of blocked actions have in common. */
export const blockingFields = z.object({
  conversationId: z.string(),
  messageId: z.string(),
  actionId: z.string(),
  inputs: recordOrEmpty,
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

const blockedAction = blockingFields.extend({
  status: z.string(),
  childBlockedActionsList: z.unknown().optional(),
});
const blockedActions = validItems(blockedAction);
const blockedReply = z.object({ blockedActions });

/** An event names a pause by its type, and the list of blocked actions by its status. */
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

/** What blocks the conversation's runs, or only the run of `messageId`. */
export async function listPauses(
  http: Transport,
  { conversationId, messageId }: RunQuery,
  signal?: AbortSignal,
): Promise<Pause[]> {
  const route = `${conversationPath(conversationId)}/actions/blocked`;
  const reply = await http.json({ path: route, signal }, blockedReply);
  return reply.blockedActions
    .filter((action) => !messageId || action.messageId === messageId)
    .flatMap(pausesIn);
}

/** An action that waits for a sub-agent lists the sub-agent's own, to any depth. */
function pausesIn(action: z.output<typeof blockedAction>): Pause[] {
  const own = toPause(action.status, action);
  return own ? [own] : blockedActions.parse(action.childBlockedActionsList).flatMap(pausesIn);
}

/**
 * What still blocks the messages of `seen`. An event alone does not say: it may be a replay of one that
 * has been settled, or the first of several.
 */
export async function stillPending(http: Transport, seen: Pause[], signal?: AbortSignal): Promise<Pause[]> {
  const runs = new Map(seen.map((pause) => [pause.messageId, pause]));
  try {
    const listed = await Promise.all([...runs.values()].map((run) => listPauses(http, run, signal)));
    const distinct = new Map(listed.flat().map((pause) => [pause.actionId, pause]));
    // An event says more than the list does, such as what to sign in to.
    return [...distinct].map(([id, pause]) => seen.find(({ actionId }) => actionId === id) ?? pause);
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
