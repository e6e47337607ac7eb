import type { FetchLike } from "@modelcontextprotocol/client";
import { networkFetch } from "../../network.ts";
import type { HubError } from "../hub-error.ts";
import { MAX_MESSAGE_BYTES } from "../limits.ts";
import { explainNetworkFailure, messageTooLarge } from "./explain-failure.ts";

/** `fetch`, with failures in the hub's terms and a limit on each body or, in a stream, each event. */
export function createGuardedFetch(onTooLarge?: (reason: HubError) => void): FetchLike {
  return async (url, init) => {
    const response = await networkFetch(url, init).catch((error: unknown) => {
      throw explainNetworkFailure(error);
    });
    if (!response.body) return response;
    const isStream = response.ok && /^text\/event-stream/i.test(response.headers.get("content-type") ?? "");
    let size = 0;
    const limit = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        size = isStream && endsAnEvent(chunk) ? chunk.length : size + chunk.length;
        if (size <= MAX_MESSAGE_BYTES) return controller.enqueue(chunk);
        onTooLarge?.(messageTooLarge());
        controller.error(messageTooLarge());
      },
    });
    return new Response(response.body.pipeThrough(limit), response);
  };
}

function endsAnEvent(chunk: Uint8Array): boolean {
  const bytes = Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length);
  return bytes.includes("\n\n") || bytes.includes("\n\r\n");
}
