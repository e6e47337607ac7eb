/** The base of every error that Dustbridge raises on purpose. Its message names the cause and the cure. */
export class DustbridgeError<Code extends string = string> extends Error {
  override name = "DustbridgeError";
  /** Stays the same between releases, unlike the message. */
  readonly code: Code;

  constructor(code: Code, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The innermost reason, since `fetch failed` alone tells a person nothing. */
export function rootCauseOf(error: unknown): unknown {
  const inner = error instanceof AggregateError ? error.errors[0] : error instanceof Error && error.cause;
  return inner instanceof Error ? rootCauseOf(inner) : error;
}

/** Node's and Bun's codes for failures that come before a request's first byte is sent. */
const NEVER_CONNECTED =
  /^(?:ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT|ConnectionRefused|FailedToOpenSocket)$|CERT|LEAF_SIGNATURE/;

/** Whether a failed `fetch` cannot have reached the server, so that sending it again is safe. */
export function neverConnected(error: unknown): boolean {
  const cause = rootCauseOf(error);
  if (!(cause instanceof Error && "code" in cause)) return false;
  return NEVER_CONNECTED.test(String(cause.code)) || cause.message.startsWith("Proxy response");
}
