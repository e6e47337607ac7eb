import type { ServerResponse } from "node:http";
import { setTimeout as sleep, setImmediate as yieldToLoop } from "node:timers/promises";
import type { FaultInjector, FaultOf, Target } from "./faults.ts";

/** Gives the peer time to read what was sent, since a reset discards unread bytes. */
const RESET_GRACE_MS = 15;
const RANDOM_CUT_RANGE = 4096;

/** Writes the frames of one event stream, with whichever stream faults strike it. */
export class StreamWriter {
  readonly #response: ServerResponse;
  readonly #cut: FaultOf<"cut-stream"> | undefined;
  readonly #pieceSize: (() => number) | undefined;
  readonly #omitsDone: boolean;
  #eventsLeft: number;
  #bytesLeft: number;
  #isOpen = true;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(response: ServerResponse, faults: FaultInjector, request: Target) {
    const cut = faults.strike(request, "cut-stream");
    const split = faults.strike(request, "split-frames");
    const isRandomCut = cut && cut.afterEvents === undefined && !cut.insideCharacter;
    this.#response = response;
    this.#cut = cut;
    this.#pieceSize = split && (() => 1 + Math.floor(faults.random() * (split.maxBytes ?? 64)));
    this.#omitsDone = faults.strike(request, "omit-done") !== undefined;
    this.#eventsLeft = cut?.afterEvents ?? Number.POSITIVE_INFINITY;
    this.#bytesLeft =
      cut?.atByte ??
      (isRandomCut ? Math.floor(faults.random() * RANDOM_CUT_RANGE) : Number.POSITIVE_INFINITY);
  }

  handshake(): void {
    this.#frame("event: dust-handshake\ndata: {}\n\n");
  }

  event(json: string): void {
    this.#eventsLeft--;
    this.#frame(`data: ${json}\n\n`);
  }

  done(): void {
    if (!this.#omitsDone) this.#frame("data: done\n\n");
    this.#close("eof");
  }

  #frame(text: string): void {
    if (!this.#isOpen) return;
    if (!this.#cut && !this.#pieceSize) {
      this.#response.write(text);
      return;
    }
    const bytes = Buffer.from(text);
    const leadByte = this.#cut?.insideCharacter ? bytes.findIndex((byte) => byte >= 0xc0) : -1;
    if (leadByte >= 0) this.#bytesLeft = Math.min(this.#bytesLeft, leadByte + 1);
    const kept = bytes.subarray(0, this.#bytesLeft);
    this.#queue = this.#queue.then(() => this.#writeInPieces(kept));
    this.#bytesLeft -= kept.length;
    if (this.#bytesLeft <= 0 || this.#eventsLeft <= 0) this.#close(this.#cut?.how ?? "reset");
  }

  async #writeInPieces(bytes: Buffer): Promise<void> {
    for (let start = 0; start < bytes.length && !this.#response.destroyed; ) {
      const end = start + (this.#pieceSize?.() ?? bytes.length);
      this.#response.write(bytes.subarray(start, end));
      start = end;
      await yieldToLoop();
    }
  }

  #close(how: "reset" | "eof"): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    this.#queue = this.#queue.then(async () => {
      if (how === "eof") return this.#response.end();
      await sleep(RESET_GRACE_MS);
      return this.#response.destroyed || this.#response.socket?.resetAndDestroy();
    });
  }
}
