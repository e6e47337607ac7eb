import {
  type JSONRPCErrorResponse,
  type JSONRPCResultResponse,
  ProtocolErrorCode,
} from "@modelcontextprotocol/client";
import { z } from "zod";
import { isRecord, parseIfJson, withoutNulls } from "../../json.ts";
import { HubError } from "../hub-error.ts";

/** The codes of errors that stand in for a reply which could not be passed on. */
export const UNUSABLE_REPLY = -31_999;
export const OVERSIZED_REPLY = -31_998;

/** A result as the server wrote it: unchecked, and with exact numbers. */
export type RawResult = Record<string, unknown>;

const id = z.union([z.string(), z.int()]);
const outcome = { result: z.unknown().optional(), error: z.unknown().optional() };
/** Without `jsonrpc`, any other key marks a log entry. */
const replySchema = z.union([
  z.object({ jsonrpc: z.string(), id, method: z.undefined().optional(), ...outcome }),
  z.strictObject({ id, ...outcome }).refine((reply) => "result" in reply || "error" in reply),
]);
const errorSchema = z.object({
  code: z.int().catch(ProtocolErrorCode.InternalError),
  message: z.string(),
  data: z.unknown().optional(),
});
const serverInfoSchema = z
  .object({
    title: z.string().optional().catch(undefined),
    name: z.string().catch(""),
    version: z.string().catch(""),
  })
  .catch({ name: "", version: "" });

/** A reply's members are `jsonrpc`, `id` and its outcome, so its id stands at one end or the other. */
const REPLY_START = /^\s*\{(?:\s*"(?:jsonrpc|id)"\s*:[^,{]+,)*\s*"(?:result|error)"\s*:/;
const FIRST_ID = /"id"\s*:\s*"?(\d+)/;
const LAST_ID = /"id"\s*:\s*"?(\d+)"?\s*(?:,\s*"(?:jsonrpc|error)"\s*:[^,{}]+)*\}\s*$/;

/**
 * The SDK drops a malformed reply, which leaves its request waiting. This gives the reply that was meant,
 * or else an error for that request. It gives nothing for a value that is not a reply.
 */
export function repairReply(value: unknown): JSONRPCResultResponse | JSONRPCErrorResponse | undefined {
  const reply = replySchema.safeParse(value).data;
  if (!reply) return undefined;
  const envelope = { jsonrpc: "2.0", id: reply.id } as const;
  if (reply.error) return { ...envelope, error: repairError(reply.error) };
  const result = asObject(reply.result);
  if (isRecord(result)) return { ...envelope, result: repairResult(result) };
  const message = `its "result" is ${JSON.stringify(result) ?? "missing"}`;
  return { ...envelope, error: { code: UNUSABLE_REPLY, message } };
}

/** A server that turns a request away unread, as for a lost session, sends an error with no id. */
export function errorWithId(text: string, id: number | undefined): JSONRPCErrorResponse | undefined {
  const { error, id: ownId } = withoutNulls(parseIfJson(text));
  if (!error || ownId !== undefined || id === undefined) return undefined;
  return { jsonrpc: "2.0", id, error: repairError(error) };
}

/** The id of a reply that cannot be parsed, read from the two ends of its text. */
export function idOfReply(head: string, tail: string): number | undefined {
  const start = REPLY_START.exec(head)?.[0];
  const digits = start && (FIRST_ID.exec(start) ?? LAST_ID.exec(tail))?.[1];
  return digits ? Number(digits) : undefined;
}

export function unusableAnswer(fault: string): HubError {
  return new HubError("server_error", `Its answer was not usable: ${fault}`, { mayHaveRun: true });
}

/** PHP and Lua write an empty object as `[]`. */
export function asObject(value: unknown): unknown {
  return Array.isArray(value) && value.length === 0 ? {} : value;
}

function repairError(error: unknown): z.output<typeof errorSchema> {
  const message = typeof error === "string" ? error : JSON.stringify(error);
  return errorSchema.safeParse(error).data ?? { code: ProtocolErrorCode.InternalError, message };
}

function repairResult({ _meta, ...fields }: Record<string, unknown>): Record<string, unknown> {
  const result: Record<string, unknown> = { ...withoutNulls(fields), ...(isRecord(_meta) && { _meta }) };
  if (!("protocolVersion" in result)) return result;
  // Nothing depends on what a server calls itself.
  const serverInfo = serverInfoSchema.parse(result.serverInfo);
  return { ...result, serverInfo, capabilities: repairCapabilities(result.capabilities ?? {}) };
}

/** Flags such as `listChanged` are the only capabilities that are not objects. */
function repairCapabilities(written: unknown): unknown {
  const value = asObject(written);
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(withoutNulls(value)).flatMap(([name, inner]) => {
      if (name === "listChanged" || name === "subscribe") return [[name, Boolean(inner)]];
      return inner === false ? [] : [[name, inner === true ? {} : repairCapabilities(inner)]];
    }),
  );
}
