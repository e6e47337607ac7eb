import {
  ProtocolError,
  ProtocolErrorCode,
  SdkHttpError,
  UrlElicitationRequiredError,
} from "@modelcontextprotocol/client";
import { z } from "zod";
import { messageOf, neverConnected, rootCauseOf } from "../../errors.ts";
import { parseIfJson } from "../../json.ts";
import { HubError } from "../hub-error.ts";
import { MAX_MESSAGE_BYTES } from "../limits.ts";
import { UNUSABLE_REPLY } from "./mend-reply.ts";

const REFUSALS = new Set<number>([
  ProtocolErrorCode.ParseError,
  ProtocolErrorCode.InvalidRequest,
  ProtocolErrorCode.MethodNotFound,
  ProtocolErrorCode.InvalidParams,
]);
const issuesSchema = z.array(z.object({ path: z.array(z.unknown()), message: z.string() }));

/** Turns whatever the SDK threw into the hub's terms. When in doubt, the request may have run. */
export function explainFailure(error: unknown): HubError {
  const cause = rootCauseOf(error);
  if (cause instanceof HubError) return cause;
  if (error instanceof SdkHttpError) return explainStatus(error);
  if (error instanceof UrlElicitationRequiredError) {
    const pages = error.elicitations.map(({ message, url }) => `${message} ${url}`).join("\n");
    return new HubError("server_error", `It needs a person to visit a page first: ${pages}`);
  }
  if (error instanceof ProtocolError && error.code !== UNUSABLE_REPLY) {
    const mayHaveRun = !REFUSALS.has(error.code);
    return new HubError("server_error", `It answered with error ${error.code}: ${error.message}`, {
      mayHaveRun,
    });
  }
  // That is how fetch reports a body that broke off.
  if (error instanceof TypeError && cause !== error) return explainNetworkFailure(error);
  return new HubError("server_error", `Its answer was not usable: ${withoutDump(messageOf(cause))}`, {
    mayHaveRun: true,
  });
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
  const limit = `${MAX_MESSAGE_BYTES / 2 ** 20} MiB`;
  return new HubError("too_large", `It sent a message of more than ${limit}. Ask it for less at a time.`);
}

/** The protocol says 404, but many servers answer a session that they have forgotten with 400. */
export function isExpiredSession(error: unknown): boolean {
  if (!(error instanceof SdkHttpError)) return false;
  return error.status === 404 || (error.status === 400 && /session|not initialized/i.test(bodyOf(error)));
}

function explainStatus(error: SdkHttpError): HubError {
  const { status } = error;
  const body = bodyOf(error).trim();
  const detail = status < 400 ? error.message : body.startsWith("<") ? "" : body;
  const isDenied = status === 401 || status === 403;
  const cure = isDenied ? ' Check the key in "headers" or "url".' : status < 406 ? ' Check "url".' : "";
  return new HubError("server_error", `It answered HTTP ${status}.${cure} ${detail}`.trim(), {
    mayHaveRun: status >= 500 || status < 400,
  });
}

/** The SDK ends some messages with zod's issues as JSON, of which the first says enough. */
function withoutDump(text: string): string {
  const start = text.search(/\[\s+\{\s+"/);
  if (start < 0) return text;
  const [issue] = issuesSchema.safeParse(parseIfJson(text.slice(start))).data ?? [];
  const fault = issue?.path.length ? `${issue.path.join(".")}: ${issue.message}` : "it is not MCP";
  return `${text.slice(0, start)}${fault}.`;
}

function bodyOf({ data }: SdkHttpError): string {
  return typeof data.text === "string" ? data.text : "";
}
