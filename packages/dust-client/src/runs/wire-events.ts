import * as z from "zod";
import { wireAction, wireAgentMessage, wireError } from "../conversations/wire.ts";
import { maybe, maybeText } from "../http/loose.ts";
import { blockingFields } from "./pauses.ts";

const labelled = maybe(z.object({ label: maybeText }));

const wireEvent = z.discriminatedUnion("type", [
  z.object({ type: z.literal("generation_tokens"), text: z.string(), classification: z.string() }),
  z.object({ type: z.literal(["tool_params", "agent_action_success"]), action: wireAction }),
  z.object({
    type: z.literal("tool_notification"),
    action: wireAction,
    notification: z.object({ _meta: maybe(z.object({ data: labelled })), data: labelled }),
  }),
  blockingFields.extend({
    type: z.literal([
      "tool_approve_execution",
      "tool_ask_user_question",
      "tool_personal_auth_required",
      "tool_file_auth_required",
    ]),
  }),
  z.object({
    type: z.literal(["agent_message_success", "agent_message_gracefully_stopped"]),
    message: wireAgentMessage,
  }),
  z.object({ type: z.literal("agent_generation_cancelled") }),
  z.object({ type: z.literal(["agent_error", "tool_error", "user_message_error"]), error: maybe(wireError) }),
]);

/** An event of an unknown type or shape still moves the position from which a stream resumes. */
const frame = z.object({ eventId: z.string(), data: wireEvent.optional().catch(undefined) });

export type WireEvent = z.output<typeof wireEvent>;

/** Undefined for the frames that are no event: the handshake and `done`. */
export function parseFrame(text: string): z.output<typeof frame> | undefined {
  try {
    return text === "done" ? undefined : frame.safeParse(JSON.parse(text)).data;
  } catch {
    return undefined;
  }
}

const LAST_EVENTS = new Set<WireEvent["type"]>([
  "agent_message_success",
  "agent_message_gracefully_stopped",
  "agent_generation_cancelled",
  "agent_error",
  "tool_error",
  "user_message_error",
]);

export function endsMessage({ type }: WireEvent): boolean {
  return LAST_EVENTS.has(type);
}
