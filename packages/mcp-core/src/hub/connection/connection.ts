import {
  Client,
  SdkError,
  SdkErrorCode,
  SseError,
  StreamableHTTPClientTransport,
  type Transport,
} from "@modelcontextprotocol/client";
import { abortable } from "../../abortable.ts";
import { LONGEST_TIMER_MS } from "../../backoff.ts";
import { HubError } from "../hub-error.ts";
import type { ServerContext } from "../server-context.ts";
import { endsWithin, inSeconds } from "../waiting.ts";
import { type Call, currentCall, outsideCalls } from "./call.ts";
import { explainFailure, isExpiredSession } from "./explain-failure.ts";
import { findAsker } from "./find-asker.ts";
import { RequestLedger } from "./request-ledger.ts";

const GOODBYE_MS = 1_000;

/** Opens a connection that lasts until `signal` fires, at most. */
export type Dial = (signal: AbortSignal) => Promise<Connection>;

/** One session with a server, from its handshake to its end. It is never reopened. */
export class Connection {
  readonly client: Client;
  readonly #context: ServerContext;
  readonly #ledger = new RequestLedger();
  readonly #calls = new Set<Call>();
  readonly #retirement = new AbortController();
  readonly #closed = Promise.withResolvers<void>();
  #transport?: Transport;
  #isClosing = false;
  #isChecking = false;

  constructor(context: ServerContext) {
    this.#context = context;
    const log = (...parts: unknown[]): void => context.logger.debug(parts.join(" "));
    this.client = new Client(context.clientInfo, {
      capabilities: { elicitation: { form: {}, url: {} } },
      logger: { debug: log, warn: log },
    });
    this.client.setRequestHandler("elicitation/create", async ({ params }, { mcpReq }) => {
      const asker = await findAsker(this.#ledger, context.timeoutMs);
      return asker?.ask(params, mcpReq.signal) ?? { action: "cancel" };
    });
  }

  /** Fires, with a `HubError` as its reason, once the connection takes no more calls. */
  get retired(): AbortSignal {
    return this.#retirement.signal;
  }

  get closed(): Promise<void> {
    return this.#closed.promise;
  }

  /** With `probeMs`, it waits that long to learn whether the server speaks 2026-07-28. */
  async open(transport: Transport, signal: AbortSignal, probeMs?: number): Promise<this> {
    signal.throwIfAborted();
    this.#transport = transport;
    const stop = (): void => this.close(signal.reason);
    signal.addEventListener("abort", stop);
    void this.closed.then(() => signal.removeEventListener("abort", stop));
    if (probeMs) this.client.setVersionNegotiation({ mode: "auto", probe: { timeoutMs: probeMs } });
    const { timeoutMs } = this.#context;
    const tooSlow = `It did not answer within ${inSeconds(timeoutMs)}. Raise "timeout" if it is slow to start.`;
    const timer = setTimeout(() => this.close(new HubError("timeout", tooSlow)), timeoutMs);
    try {
      await abortable(this.client.connect(transport, { timeout: LONGEST_TIMER_MS }), this.retired);
    } catch (error) {
      clearTimeout(timer);
      this.close(explainFailure(error));
      await this.closed;
      throw error;
    }
    clearTimeout(timer);
    this.#ledger.attach(transport);
    transport.onerror = (error) => this.#onTransportError(error);
    return this;
  }

  /** Runs one request of `call`. Fails with a `HubError`. */
  async send<Result>(call: Call, request: (client: Client) => Promise<Result>): Promise<Result> {
    this.#calls.add(call);
    try {
      const answer = currentCall.run(call, () => request(this.client));
      return await abortable(answer, call.signal);
    } catch (error) {
      const failure = this.#retireIfGone(error);
      if (failure.code === "timeout") void this.#check();
      throw failure;
    } finally {
      this.#calls.delete(call);
      if (this.retired.aborted && this.#calls.size === 0) this.close(this.retired.reason);
    }
  }

  /** Ends the connection and its calls now. `closed` tells when that is done. */
  close(reason: HubError): void {
    if (this.#isClosing) return;
    this.#isClosing = true;
    this.#retirement.abort(reason);
    const code = reason.code === "too_large" ? reason.code : "connection_lost";
    for (const call of this.#calls) call.fail(code, reason.message);
    void this.#hangUp().then(this.#closed.resolve, this.#closed.resolve);
  }

  async #hangUp(): Promise<void> {
    const transport = this.#transport;
    if (transport instanceof StreamableHTTPClientTransport) {
      await endsWithin(GOODBYE_MS, transport.terminateSession());
    }
    await transport?.close();
  }

  /** Calls under way may finish: a server that is being replaced refuses only new requests. */
  #retireIfGone(error: unknown): HubError {
    const hasExpired = this.#transport?.sessionId !== undefined && isExpiredSession(error);
    const failure = hasExpired ? new HubError("unavailable", "Its session expired.") : explainFailure(error);
    if (failure.code === "unavailable") this.#retirement.abort(failure);
    return failure;
  }

  #onTransportError(error: Error): void {
    // The SDK would reopen an SSE stream, but into a new session that has had no handshake.
    if (error instanceof SseError) this.close(new HubError("connection_lost", "Its event stream ended."));
    else void this.#check();
  }

  /** After a sign of trouble, asks whether the server is still there. */
  async #check(): Promise<void> {
    if (this.#isChecking || this.retired.aborted) return;
    this.#isChecking = true;
    const heard = this.#ledger.messagesHeard;
    const options = { timeout: this.#context.timeoutMs };
    const isModern = this.client.getProtocolEra() === "modern";
    try {
      await outsideCalls(() => (isModern ? this.client.discover(options) : this.client.ping(options)));
    } catch (error) {
      const timedOut = error instanceof SdkError && error.code === SdkErrorCode.RequestTimeout;
      if (timedOut && this.#ledger.messagesHeard === heard) {
        this.close(new HubError("connection_lost", "It stopped answering."));
      }
      const failure = this.#retireIfGone(error);
      if (failure.code === "needs_sign_in") this.#retirement.abort(failure);
      if (this.retired.aborted && this.#calls.size === 0) this.close(failure);
    } finally {
      this.#isChecking = false;
    }
  }
}
