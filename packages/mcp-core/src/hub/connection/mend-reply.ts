import { isSpecType, type JSONRPCMessage, ProtocolErrorCode } from "@modelcontextprotocol/client";
import { z } from "zod";
import { isRecord, withoutNulls } from "../../json.ts";

/** The code of an error that stands in for a reply which could not be mended. */
export const UNUSABLE_REPLY = -31_999;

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

/**
 * The SDK drops a malformed reply, which leaves its request waiting. This gives the reply that was meant,
 * or else an error for that request. It gives nothing for a value that is not a reply.
 */
export function mendReply(value: unknown): JSONRPCMessage | undefined {
  const reply = replySchema.safeParse(value).data;
  if (!reply) return undefined;
  const envelope = { jsonrpc: "2.0", id: reply.id } as const;
  if (reply.error) return { ...envelope, error: mendError(reply.error) };
  const mended = isRecord(reply.result) && { ...envelope, result: mendResult(reply.result) };
  if (isSpecType.JSONRPCResultResponse(mended)) return mended as JSONRPCMessage;
  const message = `its "result" is ${JSON.stringify(reply.result) ?? "missing"}`;
  return { ...envelope, error: { code: UNUSABLE_REPLY, message } };
}

function mendError(error: unknown): z.output<typeof errorSchema> {
  const message = typeof error === "string" ? error : JSON.stringify(error);
  return errorSchema.safeParse(error).data ?? { code: ProtocolErrorCode.InternalError, message };
}

function mendResult(written: Record<string, unknown>): Record<string, unknown> {
  const result = withoutNulls(written);
  const isHandshake = "protocolVersion" in result;
  if (!isHandshake || isSpecType.Implementation(result.serverInfo)) return result;
  // Nothing depends on what a server calls itself.
  return { ...result, serverInfo: serverInfoSchema.parse(result.serverInfo) };
}
