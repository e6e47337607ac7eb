import type { FetchLike } from "@modelcontextprotocol/client";
import { networkFetch } from "../../network.ts";
import { MAX_MESSAGE_BYTES } from "../limits.ts";
import { explainNetworkFailure, messageTooLarge } from "./explain-failure.ts";

/** `fetch`, with failures in the hub's terms and a limit on the size of a body, unless it `isEndless`. */
export function createGuardedFetch(isEndless?: (response: Response) => boolean): FetchLike {
  return async (url, init) => {
    const response = await networkFetch(url, init).catch((error: unknown) => {
      throw explainNetworkFailure(error);
    });
    if (!response.body || isEndless?.(response)) return response;
    let size = 0;
    const limit = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        size += chunk.length;
        if (size <= MAX_MESSAGE_BYTES) controller.enqueue(chunk);
        else controller.error(messageTooLarge());
      },
    });
    return new Response(response.body.pipeThrough(limit), response);
  };
}
