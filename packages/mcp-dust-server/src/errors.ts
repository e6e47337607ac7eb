import { DustbridgeError } from "@dustbridge/mcp-core/errors";

type CallErrorCode =
  "agent_required" | "agent_not_allowed" | "bad_argument" | "bad_attachment" | "busy" | "timeout";

/** A call that this server turns down or gives up on. The message is written for the calling model. */
export class CallError extends DustbridgeError<CallErrorCode> {
  override name = "CallError";
}
