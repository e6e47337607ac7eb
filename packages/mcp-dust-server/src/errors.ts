import { DustbridgeError } from "@dustbridge/mcp-core/errors";

type CallErrorCode =
  | "agent_required"
  | "agent_not_allowed"
  | "bad_argument"
  | "bad_attachment"
  | "busy"
  | "rate_limited"
  | "timeout"
  | "too_large";

/** A call that this server turns down or gives up on. The message is written for the calling model. */
export class CallError extends DustbridgeError<CallErrorCode> {
  override name = "CallError";
}

/** `consequence` says what became of the request, if it was one that changes something. */
export function timedOut(waitMs: number, consequence?: string): CallError {
  const problem = `Dust did not reply within ${waitMs / 1000} s: it is slow, out of reach or limiting the rate.`;
  const cure = "Try again shortly, or raise MCP_TIMEOUT on the server.";
  return new CallError("timeout", [problem, consequence, cure].filter(Boolean).join(" "));
}
