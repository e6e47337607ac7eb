/** A refusal that reaches the caller in Dust's error envelope. */
export class ApiError extends Error {
  readonly status: number;
  readonly type: string;
  readonly extras: object;

  constructor(status: number, type: string, message: string, extras: object = {}) {
    super(message);
    this.status = status;
    this.type = type;
    this.extras = extras;
  }

  toResponse(headers?: Record<string, string>): Response {
    const error = { type: this.type, message: this.message, ...this.extras };
    return Response.json({ error }, { status: this.status, headers });
  }
}

export function invalidRequest(message: string): ApiError {
  return new ApiError(400, "invalid_request_error", message);
}

/** Returns the value, or answers 404 `<thing>_not_found`. */
export function found<T>(value: T | undefined, thing: string): T {
  if (value !== undefined) return value;
  throw new ApiError(404, `${thing}_not_found`, `The ${thing.replaceAll("_", " ")} was not found.`);
}
