import { isDeepStrictEqual } from "node:util";
import type { FetchLike } from "@modelcontextprotocol/client";
import { parseIfJson } from "../../json.ts";
import { LineBuffer } from "./line-buffer.ts";
import { mendReply } from "./mend-reply.ts";

const EVENT_DATA = /(?<=(?:^|[\r\n])data:)[^\r\n]+/g;

/** Mends the replies in each response, since the SDK's transports check them before anyone else sees them. */
export function mendingReplies(fetch: FetchLike): FetchLike {
  return async (url, init) => {
    const response = await fetch(url, init);
    if (response.status !== 200 || !response.body) return response;
    const type = response.headers.get("content-type") ?? "";
    if (/^application\/json/i.test(type)) return new Response(mendText(await response.text()), response);
    if (!/^text\/event-stream/i.test(type)) return response;
    const lines = new LineBuffer();
    const mend = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        const text = lines.push(Buffer.from(chunk));
        if (text) controller.enqueue(Buffer.from(text.replace(EVENT_DATA, mendText)));
      },
    });
    return new Response(response.body.pipeThrough(mend), response);
  };
}

function mendText(text: string): string {
  const value = parseIfJson(text);
  const reply = mendReply(value);
  return reply && !isDeepStrictEqual(reply, value) ? JSON.stringify(reply) : text;
}
