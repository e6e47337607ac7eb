import { DustbridgeError } from "@dustbridge/mcp-core/errors";

export type DustErrorCode =
  /** The client's own options are wrong. Nothing was sent. */
  | "invalid_options"
  /** This call's arguments were refused, here or by Dust. */
  | "invalid_request"
  | "unauthorized"
  | "forbidden"
  | "not_found"
  /** Several agents or sources fit the name. */
  | "ambiguous_name"
  /** The conversation is locked, or the action no longer waits for a reply. */
  | "conflict"
  /** A passing limit that outlasted `maxRateLimitWaitMs`. */
  | "rate_limited"
  /** Credits or a cap have run out, so waiting does not help. */
  | "spending_limit"
  /** Dust failed or could not be reached. The call is safe to repeat. */
  | "unavailable"
  /** The request may have taken effect, and repeating it may bill twice. */
  | "outcome_unknown"
  /** The download passed `maxBytes`. */
  | "too_large"
  /** Something other than Dust answered, such as a gateway. */
  | "unexpected_response";

export interface DustErrorDetails extends ErrorOptions {
  status?: number;
  type?: string;
  retryAfterMs?: number;
}

export class DustError extends DustbridgeError<DustErrorCode> {
  override name = "DustError";
  /** The HTTP status, if Dust answered. */
  readonly status: number | undefined;
  /** Dust's own name for the error, such as `invalid_api_key_error`. */
  readonly type: string | undefined;
  readonly retryAfterMs: number | undefined;
  /** Set when a run had already started: attach to it with `runs.wait` rather than asking again. */
  run: { conversationId: string; messageId: string } | undefined;

  constructor(code: DustErrorCode, message: string, details: DustErrorDetails = {}) {
    super(code, message, details);
    this.status = details.status;
    this.type = details.type;
    this.retryAfterMs = details.retryAfterMs;
  }
}

export const MAY_HAVE_RUN = "The request may have taken effect, so it was not repeated. Check in Dust first.";

/** For a reply that Dust would not give. */
export function notFromDust(
  problem: string,
  repeatable: boolean,
  baseUrlName: string,
  details?: DustErrorDetails,
): DustError {
  const cure = `Check that ${baseUrlName} is the address of Dust, and that no gateway answers in its place.`;
  return repeatable
    ? new DustError("unexpected_response", `${problem} Nothing is confirmed. ${cure}`, details)
    : new DustError("outcome_unknown", `${problem} ${cure} ${MAY_HAVE_RUN}`, details);
}

export function hasCode(error: unknown, ...codes: DustErrorCode[]): error is DustError {
  return error instanceof DustError && codes.includes(error.code);
}
