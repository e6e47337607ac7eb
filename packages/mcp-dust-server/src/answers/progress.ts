import type { ServerContext } from "@modelcontextprotocol/server";
import { oneLine, paragraphs } from "../results/text.ts";

const THROTTLE_MS = 250;
const HEARTBEAT_MS = 5_000;
/** Sending the whole text each time would cost the square of its length. */
const TAIL_CHARS = 1_000;

export interface Progress {
  doing(activity: string): void;
  wrote(text: string): void;
  stop(): void;
}

const SILENT: Progress = { doing() {}, wrote() {}, stop() {} };

/** Tells the client what the agent is doing and the end of its text so far, if the client asked. */
export function startProgress({ _meta, notify }: ServerContext["mcpReq"]): Progress {
  const progressToken = _meta?.progressToken;
  if (progressToken === undefined) return SILENT;

  let activity = "Waiting for Dust";
  let tail = "";
  let progress = 0;
  let sentAt = Number.NEGATIVE_INFINITY;
  let isScheduled = false;
  let timer = setTimeout(send, HEARTBEAT_MS);

  function send(): void {
    const shown = tail.length > TAIL_CHARS ? `…${tail.slice(-TAIL_CHARS).toWellFormed()}` : tail;
    const params = {
      progressToken,
      progress: ++progress,
      message: paragraphs(oneLine(activity, 200), shown),
    };
    // A client that has gone away shows up as the request's signal.
    notify({ method: "notifications/progress", params }).catch(() => {});
    sentAt = performance.now();
    isScheduled = false;
    timer = setTimeout(send, HEARTBEAT_MS);
  }

  function schedule(): void {
    if (isScheduled) return;
    isScheduled = true;
    clearTimeout(timer);
    timer = setTimeout(send, Math.max(0, sentAt + THROTTLE_MS - performance.now()));
  }

  return {
    doing(next) {
      if (next === activity) return;
      activity = next;
      schedule();
    },
    wrote(text) {
      activity = "Writing";
      tail += text;
      if (tail.length > 2 * TAIL_CHARS) tail = tail.slice(-TAIL_CHARS - 1);
      schedule();
    },
    stop() {
      // Keeps a late `doing` or `wrote` from setting a new timer.
      isScheduled = true;
      clearTimeout(timer);
    },
  };
}
