import { isSpecType, type JSONRPCMessage } from "@modelcontextprotocol/client";
import { parseIfJson } from "../../json.ts";
import { mendReply } from "./mend-reply.ts";

const MESSAGE_START = /\{\s*"(?:jsonrpc|id|result|error|method)"/;
/** A message after other text may only be a log of one, so a true reply gets this long to come first. */
const DOUBT_MS = 100;

type Deliver = (message: JSONRPCMessage) => void;

/** Passes on the messages in whole lines of a server's stdout, and skips all else. */
export function readLines(lines: string, deliver: Deliver): void {
  for (const line of lines.split(/[\r\n]/)) skipOnError(() => readLine(line, deliver));
}

function readLine(line: string, deliver: Deliver): void {
  if (!line.includes("{")) return;
  const whole = parseIfJson(line);
  if (whole !== undefined) {
    const message = mendReply(whole) ?? whole;
    if (isSpecType.JSONRPCMessage(message)) deliver(message as JSONRPCMessage);
    return;
  }
  // Something was printed with no line end, and the message ran on from it.
  const start = line.search(MESSAGE_START);
  const rest = start > 0 ? parseIfJson(line.slice(start)) : undefined;
  if (isSpecType.JSONRPCNotification(rest)) deliver(rest);
  if (!isSpecType.JSONRPCResponse(rest)) return;
  setTimeout(skipOnError, DOUBT_MS, () => deliver(mendReply(rest) ?? rest)).unref();
}

function skipOnError(read: () => void): void {
  try {
    read();
  } catch {
    // A message can be deep enough to overflow the stack, which must not end the agent's process.
  }
}
