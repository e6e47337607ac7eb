import { isSpecType, type JSONRPCMessage } from "@modelcontextprotocol/client";
import { createParser } from "eventsource-parser";
import { parseIfJson } from "../../json.ts";
import { MAX_MESSAGE_BYTES } from "../limits.ts";
import { errorWithId, idOfReply, OVERSIZED_REPLY } from "./repair.ts";

/** So much of each end of an oversized line is kept, to learn which request it answers. */
const END_BYTES = 200;
const MESSAGE_START = /\{\s*"(?:jsonrpc|id|result|error|method)"/;
/** A message after other text may only be a log of one, so a true reply gets this long to come first. */
const RUN_ON_REPLY_DELAY_MS = 100;

/** The message in a text, if there is one. Never throws. */
export type ReadMessage = (text: string) => JSONRPCMessage | undefined;

/** What takes the place of a line that is too long, if its ends tell. `tail` is empty until it has ended. */
type Abridge = (head: string, tail: string) => string | undefined;

/** Cuts a stream of bytes at line ends, in time that grows only with its length and in bounded memory. */
export class LineBuffer {
  readonly #abridge: Abridge;
  #held: Buffer[] = [];
  #size = 0;
  #oversized?: { head: string; tail: Buffer; isReplaced: boolean };

  constructor(abridge: Abridge) {
    this.#abridge = abridge;
  }

  /** The lines that `chunk` completes, with their line ends. */
  push(chunk: Buffer): string {
    const ends = [chunk.indexOf("\n"), chunk.indexOf("\r")].filter((index) => index >= 0);
    if (ends.length === 0) return this.#hold(chunk);
    const first = Math.min(...ends);
    const last = Math.max(chunk.lastIndexOf("\n"), chunk.lastIndexOf("\r")) + 1;
    const firstLine = this.#hold(chunk.subarray(0, first)) + this.#release();
    return firstLine + chunk.toString("utf8", first, last) + this.#hold(chunk.subarray(last));
  }

  /** Returns a replacement as soon as there is one, since an oversized line may never end. */
  #hold(bytes: Buffer): string {
    if (this.#oversized) {
      this.#oversized.tail = Buffer.concat([this.#oversized.tail, bytes]).subarray(-END_BYTES);
      return "";
    }
    this.#held.push(bytes);
    this.#size += bytes.length;
    if (this.#size <= MAX_MESSAGE_BYTES) return "";
    const line = Buffer.concat(this.#held.splice(0));
    const head = line.toString("utf8", 0, END_BYTES);
    const replacement = this.#abridge(head, "");
    this.#oversized = { head, tail: line.subarray(-END_BYTES), isReplaced: replacement !== undefined };
    return replacement ?? "";
  }

  #release(): string {
    const oversized = this.#oversized;
    this.#oversized = undefined;
    this.#size = 0;
    if (!oversized) return Buffer.concat(this.#held.splice(0)).toString();
    return oversized.isReplaced ? "" : (this.#abridge(oversized.head, oversized.tail.toString()) ?? "");
  }
}

/** Takes a server's stdout, passes on the messages in it, and skips all else. */
export function readStdout(
  read: ReadMessage,
  deliver: (message: JSONRPCMessage) => void,
): (chunk: Buffer) => void {
  const lines = new LineBuffer((head, tail) => oversizedReply(idOfReply(head, tail))?.concat("\n"));
  function deliverFrom(text: string): boolean {
    const message = read(text);
    if (message) deliver(message);
    return message !== undefined;
  }
  /** Something was printed with no line end, and a message ran on from it. */
  function readRunOn(line: string): void {
    const start = line.search(MESSAGE_START);
    if (start <= 0) return;
    const rest = line.slice(start);
    const value = parseIfJson(rest);
    if (isSpecType.JSONRPCNotification(value)) deliverFrom(rest);
    else if (isSpecType.JSONRPCResponse(value)) setTimeout(deliverFrom, RUN_ON_REPLY_DELAY_MS, rest).unref();
  }
  return (chunk) => {
    for (const line of lines.push(chunk).split(/[\r\n]/)) {
      if (line.includes("{") && !deliverFrom(line)) readRunOn(line);
    }
  };
}

/**
 * A response with each of its messages as `read` gives it, since the SDK's transports parse and check them
 * before anyone else sees them. `requestId` names the request that it answers, if there is only one.
 */
export async function readResponse(
  response: Response,
  read: ReadMessage,
  requestId: () => number | undefined,
): Promise<Response> {
  if (!response.ok || !response.body) return response;
  const rewrite = (text: string): string => {
    const message = read(text);
    const isAddressed = message && ("id" in message || "method" in message);
    return JSON.stringify(isAddressed ? message : (errorWithId(text, requestId()) ?? message)) ?? text;
  };
  if (/^application\/json/i.test(response.headers.get("content-type") ?? "")) {
    return new Response(rewrite(await response.text()), response);
  }
  if (!isEventStream(response)) return response;
  return new Response(response.body.pipeThrough(rewriteEvents(rewrite, requestId)), response);
}

export function isEventStream({ ok, headers }: Response): boolean {
  return ok && /^text\/event-stream/i.test(headers.get("content-type") ?? "");
}

function rewriteEvents(
  rewrite: (data: string) => string,
  requestId: () => number | undefined,
): TransformStream<Uint8Array, Uint8Array> {
  const lines = new LineBuffer((head, tail) => {
    // The event's earlier lines go with it.
    parser.reset();
    const reply = oversizedReply(requestId() ?? idOfReply(head.replace(/^data:/, ""), tail));
    return reply && `data: ${reply}\n\n`;
  });
  const written: string[] = [];
  const parser = createParser({
    // `lines` limits each line, and this an event of many lines.
    maxBufferSize: MAX_MESSAGE_BYTES,
    onError(error) {
      if (error.type !== "max-buffer-size-exceeded") return;
      written.push(`data: ${oversizedReply(requestId()) ?? ""}\n\n`);
      parser.reset();
    },
    onRetry: (ms) => written.push(`retry: ${ms}\n`),
    onEvent({ id, event, data }) {
      if (id !== undefined) written.push(`id: ${id}\n`);
      if (event !== undefined) written.push(`event: ${event}\n`);
      written.push(`data: ${rewrite(data).replaceAll("\n", "\ndata: ")}\n\n`);
    },
  });
  return new TransformStream({
    transform(chunk, controller) {
      parser.feed(lines.push(Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length)));
      if (written.length > 0) controller.enqueue(Buffer.from(written.splice(0).join("")));
    },
  });
}

function oversizedReply(id: number | undefined): string | undefined {
  if (id === undefined) return undefined;
  return JSON.stringify({ jsonrpc: "2.0", id, error: { code: OVERSIZED_REPLY, message: "Too large" } });
}
