import { createParser } from "eventsource-parser";
import { messagePath } from "../conversations/routes.ts";
import { hasCode } from "../errors.ts";
import type { Transport } from "../http/transport.ts";
import { watchSilence } from "./silence.ts";
import type { RunRef } from "./types.ts";
import { parseFrame, type WireEvent } from "./wire-events.ts";

/** A run's stored and live events, read over as many connections as it takes, each event once. */
export class EventLog {
  /** How the latest connection ended: after new events, with none, in silence, or before it opened. */
  outcome: "progress" | "empty" | "silent" | "refused" | undefined;
  readonly #http: Transport;
  readonly #route: string;
  #lastEventId: string | undefined;

  constructor(http: Transport, run: RunRef) {
    this.#http = http;
    this.#route = `${messagePath(run)}/events`;
  }

  /** Reads one connection to its end. A connection that breaks has ended like any other. */
  async *read(signal: AbortSignal | undefined): AsyncGenerator<WireEvent[], void> {
    const reader = await this.#connect(signal);
    this.outcome = reader ? "empty" : "refused";
    if (!reader) return;
    const close = (): void => void reader.cancel().catch(() => undefined);
    const frames: string[] = [];
    const parser = createParser({ onEvent: ({ data }) => frames.push(data) });
    const decoder = new TextDecoder();
    const silence = watchSilence(this.#http.settings.silenceMs, () => {
      this.outcome = "silent";
      close();
    });
    signal?.addEventListener("abort", close);
    try {
      for (let isOpen = true; isOpen; ) {
        silence.beginWait();
        const bytes = (await reader.read().catch(() => undefined))?.value;
        silence.endWait();
        signal?.throwIfAborted();
        if (!bytes) return;
        parser.feed(decoder.decode(bytes, { stream: true }));
        isOpen = !frames.includes("done");
        yield frames.splice(0).flatMap((frame) => this.#accept(frame));
      }
    } finally {
      silence.stop();
      signal?.removeEventListener("abort", close);
      close();
    }
  }

  async #connect(
    signal: AbortSignal | undefined,
  ): Promise<ReadableStreamDefaultReader<Uint8Array> | undefined> {
    try {
      const query = { lastEventId: this.#lastEventId };
      const headers = { accept: "text/event-stream" };
      const response = await this.#http.events({ path: this.#route, query, headers, signal });
      return response.body?.getReader();
    } catch (error) {
      // The conversation may be readable while streams are not.
      if (hasCode(error, "unavailable", "rate_limited")) return undefined;
      throw error;
    }
  }

  #accept(text: string): WireEvent[] {
    const frame = parseFrame(text);
    if (!frame || frame.eventId === this.#lastEventId) return [];
    this.#lastEventId = frame.eventId;
    this.outcome = "progress";
    return frame.data ? [frame.data] : [];
  }
}
