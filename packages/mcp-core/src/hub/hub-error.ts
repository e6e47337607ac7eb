import { DustbridgeError } from "../errors.ts";

export type HubErrorCode =
  | "unknown_server"
  | "tool_excluded"
  | "invalid_arguments"
  /** The server is disabled, stopped or cannot be reached. */
  | "unavailable"
  | "needs_sign_in"
  | "sign_in_failed"
  | "token_file"
  | "timeout"
  | "cancelled"
  | "connection_lost"
  | "too_large"
  /** The hub stopped waiting for a task, which was not cancelled. `resumeTask` takes it up again. */
  | "task_detached"
  /** The server no longer knows the task, or cancelled it. */
  | "task_lost"
  /** The server answered with an error, or with something that is not MCP. */
  | "server_error";

/** Its message holds no secret, and it has no `cause`, since a cause could hold one. */
export class HubError extends DustbridgeError<HubErrorCode> {
  override name = "HubError";
  /** True when the server may have acted on the call, so that repeating it could do the work twice. */
  readonly mayHaveRun: boolean;

  constructor(code: HubErrorCode, message: string, { mayHaveRun = false }: { mayHaveRun?: boolean } = {}) {
    super(code, message);
    this.mayHaveRun = mayHaveRun;
    // Until its stack is read, an error keeps every object in it alive, a dead connection included.
    void this.stack;
  }
}

/** A duration, for messages. */
export function inSeconds(ms: number): string {
  return `${Math.round(ms / 100) / 10} s`;
}
