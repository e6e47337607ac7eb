import * as z from "zod";
import { conversationPath } from "../conversations/routes.ts";
import { hasCode } from "../errors.ts";
import { maybe, maybeText, recordOrEmpty, textOrEmpty, validItems } from "../http/loose.ts";
import type { Transport } from "../http/transport.ts";
import type { Pause, PausedAction, RunQuery, RunStatus } from "./types.ts";

export const WAITS_FOR_SUB_AGENT = "blocked_child_action_input_required";
const OUT_OF_REACH =
  "A sub-agent waits for a person in a conversation that this key cannot read. Reply to it in Dust, or cancel the run.";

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
const blockedReply = z.object({ blockedActions: z.array(z.unknown()) });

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

/** The pauses of each blocked action in the conversation, or only in the message `messageId`. */
export async function listBlocked(
  http: Transport,
  { conversationId, messageId }: RunQuery,
  signal?: AbortSignal,
): Promise<Pause[][]> {
  const route = `${conversationPath(conversationId)}/actions/blocked`;
  const reply = await http.json({ path: route, signal }, blockedReply);
  return blockedActions
    .parse(reply.blockedActions)
    .filter((action) => !messageId || action.messageId === messageId)
    .map(pausesIn);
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
  const runs = new Map(seen.filter((pause) => !isOutOfReach(pause)).map((pause) => [pause.messageId, pause]));
  const listed = await Promise.all(
    Array.from(runs.values(), (run) =>
      listBlocked(http, run, signal).catch((error: unknown) => {
        if (!hasCode(error, "not_found", "forbidden")) throw error;
        return [[outOfReach(run)]];
      }),
    ),
  );
  // An event says more about a sign-in than the list does.
  const told = (pause: Pause): Pause =>
    seen.find(({ actionId, kind }) => actionId === pause.actionId && kind === pause.kind) ?? pause;
  const pending = [...seen.filter(isOutOfReach), ...listed.flat(2).map(told)];
  return [...new Map(pending.map((pause) => [pause.actionId, pause])).values()];
}

/** A sub-agent waits in a conversation that the key can neither read nor reply in. */
export function outOfReach({ conversationId, messageId, actionId, tool, server }: PausedAction): Pause {
  return { kind: "sign_in", conversationId, messageId, actionId, tool, server, message: OUT_OF_REACH };
}

function isOutOfReach(pause: Pause): boolean {
  return pause.kind === "sign_in" && pause.message === OUT_OF_REACH;
}

/** Names first what the caller can settle without leaving for Dust. */
export function statusFor(pending: Pause[]): RunStatus {
  const kinds = new Set(pending.map((pause) => pause.kind));
  if (kinds.has("approval")) return "needs_approval";
  if (kinds.has("question")) return "needs_answer";
  return kinds.has("sign_in") ? "needs_sign_in" : "running";
}
