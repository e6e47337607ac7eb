import {
  ProtocolError,
  ProtocolErrorCode,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
} from "@modelcontextprotocol/client";
import { z } from "zod";
import { messageOf, neverConnected, rootCauseOf } from "../../errors.ts";
import { HubError } from "../hub-error.ts";
import { MAX_MESSAGE_BYTES } from "../limits.ts";
import { OVERSIZED_REPLY, UNUSABLE_REPLY, unusableAnswer } from "./repair.ts";
import { withoutIssueDump } from "./sdk-adapter.ts";

/** A server that answers with one of these has not begun the work. */
const NOT_BEGUN = new Set<number>([
  ProtocolErrorCode.ParseError,
  ProtocolErrorCode.InvalidRequest,
  ProtocolErrorCode.MethodNotFound,
  ProtocolErrorCode.InvalidParams,
]);
/** A session outlives these, and its state and tasks would be lost by renewing it. */
const PASSING_TROUBLE = new Set<unknown>([408, 429, 502, 503, 504]);

const pageSchema = z.object({
  mode: z.literal("url").default("url"),
  message: z.string().catch(""),
  url: z.url(),
  elicitationId: z.string().catch(""),
});
const pagesSchema = z.object({ elicitations: z.array(pageSchema) });

interface ServerErrorDetails {
  mayHaveRun: boolean;
  status?: number;
  rpcCode?: number;
  pages?: z.output<typeof pageSchema>[];
}

/** The server's own "no": an HTTP status or a JSON-RPC error. */
export class ServerError extends HubError {
  readonly status?: number;
  readonly rpcCode?: number;
  /** What a person has to visit before the request is sent again. */
  readonly pages: z.output<typeof pageSchema>[];

  constructor(message: string, { mayHaveRun, status, rpcCode, pages = [] }: ServerErrorDetails) {
    super("server_error", message, { mayHaveRun });
    this.status = status;
    this.rpcCode = rpcCode;
    this.pages = pages;
  }
}

/** Turns whatever the SDK threw into the hub's terms. When in doubt, the request may have run. */
export function explainFailure(error: unknown): HubError {
  const cause = rootCauseOf(error);
  if (cause instanceof HubError) return cause;
  if (error instanceof SdkHttpError) return explainStatus(error);
  if (error instanceof ProtocolError) return explainErrorReply(error);
  if (error instanceof SdkError && error.code === SdkErrorCode.RequestTimeout) {
    return new HubError("timeout", "It did not answer in time.", { mayHaveRun: true });
  }
  // That is how fetch reports a body that broke off.
  if (error instanceof TypeError && cause !== error) return explainNetworkFailure(error);
  return unusableAnswer(withoutIssueDump(messageOf(cause)));
}

export function explainErrorReply(reply: { code: number; message: string; data?: unknown }): HubError {
  const { code: rpcCode, message, data } = reply;
  if (rpcCode === OVERSIZED_REPLY) return messageTooLarge();
  if (rpcCode === UNUSABLE_REPLY) return unusableAnswer(message);
  const pages =
    rpcCode === ProtocolErrorCode.UrlElicitationRequired && pagesSchema.safeParse(data).data?.elicitations;
  if (pages && pages.length > 0) {
    const list = pages.map((page) => `${page.message} ${page.url}`).join("\n");
    return new ServerError(`It needs a person to visit a page first: ${list}`, { mayHaveRun: false, pages });
  }
  const mayHaveRun = !NOT_BEGUN.has(rpcCode);
  return new ServerError(`It answered with error ${rpcCode}: ${message}`, { mayHaveRun, rpcCode });
}

export function explainNetworkFailure(error: unknown): HubError {
  const cause = rootCauseOf(error);
  const cure = /certificate/.test(messageOf(cause))
    ? "If a private authority signed it, name that authority's file in NODE_EXTRA_CA_CERTS."
    : 'Check "url", and that it is running.';
  return neverConnected(error)
    ? new HubError("unavailable", `It cannot be reached (${messageOf(cause)}). ${cure}`)
    : new HubError("connection_lost", `The connection failed (${messageOf(cause)}).`, { mayHaveRun: true });
}

export function messageTooLarge(): HubError {
  const problem = `It sent a message of more than ${MAX_MESSAGE_BYTES / 2 ** 20} MiB.`;
  return new HubError("too_large", `${problem} Ask it for less at a time.`, { mayHaveRun: true });
}

/** Equal for requests that were refused in the same way. Nothing for what cannot mean a lost session. */
export function refusalKeyOf(failure: HubError): string | undefined {
  if (failure.code === "needs_sign_in" || failure.code === "sign_in_failed") return failure.code;
  if (!(failure instanceof ServerError)) return undefined;
  if (PASSING_TROUBLE.has(failure.status) && !mentionsSession(failure)) return undefined;
  if (failure.status !== undefined) return `HTTP ${failure.status}`;
  if (mentionsSession(failure)) return `error ${failure.rpcCode}`;
  return failure.rpcCode === ProtocolErrorCode.MethodNotFound ? undefined : failure.message;
}

export function mentionsSession({ message }: HubError): boolean {
  return /session|initiali[sz]/i.test(message);
}

function explainStatus({ status, data, message }: SdkHttpError): HubError {
  const body = typeof data.text === "string" ? data.text.trim() : "";
  const detail = status < 400 ? message : body.startsWith("<") ? "" : body;
  const isDenied = status === 401 || status === 403;
  const cure = isDenied ? ' Check the key in "headers" or "url".' : status < 406 ? ' Check "url".' : "";
  return new ServerError(`It answered HTTP ${status}.${cure} ${detail}`.trim(), {
    mayHaveRun: status >= 500 || status < 400,
    status,
  });
}
