import { backoffDelay, sleep } from "@dustbridge/mcp-core/backoff";
import { DustError } from "../errors.ts";
import type { Transport } from "../http/transport.ts";
import { Draft } from "./draft.ts";
import { EventLog } from "./event-log.ts";
import { stillPending } from "./pauses.ts";
import { readSnapshot } from "./snapshot.ts";
import type { Answer, Pause, Run, RunEvent } from "./types.ts";
import { endsMessage, type WireEvent } from "./wire-events.ts";

/** Each step yields its events, and returns whether the last of them ended the stream. */
type Step = AsyncGenerator<RunEvent, boolean>;

const BETWEEN_FAILED_CONNECTIONS = { firstMs: 50, maxMs: 5_000 };
/** A few early cuts are no reason to give up on the events. */
const EMPTY_CONNECTIONS_TO_IGNORE = 5;

/** Follows one run, through any handovers, until it ends or waits for a person. */
export class Follower {
  readonly #http: Transport;
  readonly #run: Run;
  readonly #signal: AbortSignal | undefined;
  readonly #draft: Draft;
  readonly #announced = new Set<string>();
  /** That of the agent who is answering now. */
  #log: EventLog;
  #mayHaveHandedOver = false;
  /** Connections in a row that brought nothing. */
  #failures = 0;

  constructor(http: Transport, run: Run, signal: AbortSignal | undefined) {
    this.#http = http;
    this.#run = run;
    this.#signal = signal;
    this.#log = new EventLog(http, run);
    this.#draft = new Draft(run, http.settings);
  }

  /** `stored` is the run as it was just read, for a caller who attaches to it. */
  async *events(stored?: Answer): AsyncGenerator<RunEvent, void> {
    try {
      if (stored && (yield* this.#concludeFrom(stored))) return;
      for (;;) {
        if ((yield* this.#readConnection()) || (yield* this.#prepareToReconnect())) return;
      }
    } catch (error) {
      const { conversationId, messageId } = this.#run;
      if (error instanceof DustError) error.run = { conversationId, messageId };
      throw error;
    }
  }

  async *#prepareToReconnect(): Step {
    const { outcome } = this.#log;
    this.#failures = outcome === "empty" || outcome === "refused" ? this.#failures + 1 : 0;
    if (outcome === undefined || outcome === "progress") return false;
    // Events expire, and their stream then says nothing for ever. The conversation knows better.
    if (outcome !== "empty" || this.#failures > EMPTY_CONNECTIONS_TO_IGNORE) {
      if (yield* this.#concludeFrom(await readSnapshot(this.#http, this.#run, this.#signal))) return true;
    }
    if (this.#failures > 0)
      await sleep(backoffDelay(this.#failures, BETWEEN_FAILED_CONNECTIONS), this.#signal);
    return false;
  }

  async *#readConnection(): Step {
    for await (const batch of this.#log.read(this.#signal)) {
      const last = batch.find(endsMessage);
      const pauses: Pause[] = [];
      for (const event of this.#apply(last ? batch.slice(0, batch.indexOf(last)) : batch)) {
        if (event.type === "pause") pauses.push(event.pause);
        else yield event;
      }
      if (last) return yield* this.#endMessage(last);
      if (pauses.length > 0 && (yield* this.#endIfPaused(pauses))) return true;
    }
    return false;
  }

  #apply(batch: WireEvent[]): RunEvent[] {
    this.#mayHaveHandedOver ||= batch.some(showsPossibleHandover);
    return batch.flatMap((event) => this.#draft.apply(event));
  }

  /** Only the conversation tells whether another agent took over, so it is read, unless none can have. */
  async *#endMessage(last: WireEvent): Step {
    if (this.#mayHaveHandedOver || showsPossibleHandover(last)) {
      const stored = await readSnapshot(this.#http, this.#run, this.#signal);
      if (this.#isAhead(stored)) return yield* this.#concludeFrom(stored);
    }
    yield* this.#draft.apply(last);
    return true;
  }

  #isAhead({ handovers = [] }: Answer): boolean {
    return handovers.length > this.#draft.handovers.length;
  }

  async *#concludeFrom(stored: Answer): Step {
    const successor = this.#isAhead(stored) ? stored.handovers?.at(-1) : undefined;
    if (successor) {
      yield* this.#draft.handOver(stored);
      this.#log = new EventLog(this.#http, { ...this.#run, messageId: successor.messageId });
      this.#mayHaveHandedOver = false;
    }
    if (stored.status === "running") return false;
    if (stored.pending.length > 0) return yield* this.#endIfPaused(stored.pending);
    yield* this.#draft.replaceWith(stored);
    return true;
  }

  async *#endIfPaused(seen: Pause[]): Step {
    const pending = yield* this.#offer(seen);
    if (pending.length > 0) yield* this.#draft.paused(pending);
    return pending.length > 0;
  }

  /** Announces each real pause once, and returns those that the caller has left unsettled. */
  async *#offer(seen: Pause[]): AsyncGenerator<RunEvent, Pause[]> {
    for (let pending = seen; ; ) {
      pending = await stillPending(this.#http, pending, this.#signal);
      const fresh = pending.filter(({ actionId }) => !this.#announced.has(actionId));
      if (fresh.length === 0) return pending;
      for (const pause of fresh) {
        this.#announced.add(pause.actionId);
        yield { type: "pause", pause };
      }
    }
  }
}

/** A handover shows only as a tool call that finds no sources. */
function showsPossibleHandover(event: WireEvent): boolean {
  if ("message" in event) return event.message.actions.some(({ output }) => output.length === 0);
  return event.type === "agent_action_success" && event.action.output.length === 0;
}
