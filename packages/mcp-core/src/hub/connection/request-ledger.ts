import type { JSONRPCMessage, RequestId, Transport } from "@modelcontextprotocol/client";
import { HubError } from "../hub-error.ts";
import { Pulse } from "../waiting.ts";
import { type Call, currentCall } from "./call.ts";
import { mendContent } from "./mend-content.ts";

/** A server may ignore a cancellation and still ask a question for that call. */
const CANCELLED_CALL_MEMORY_MS = 10 * 60_000;

const LIST_FIELDS: Record<string, string | undefined> = {
  "tools/list": "tools",
  "prompts/list": "prompts",
  "resources/list": "resources",
  "resources/templates/list": "resourceTemplates",
};

interface OpenRequest {
  method: string;
  call?: Call;
  settle(): void;
  /** Closes the response stream, which a server may otherwise leave open for ever. */
  stream: AbortController;
  cancelledAt?: number;
}

/** Stands between the SDK and a transport, and knows which requests the server has yet to answer. */
export class RequestLedger {
  readonly answered = new Pulse();
  messagesHeard = 0;
  readonly #open = new Map<RequestId, OpenRequest>();

  attach(transport: Transport): void {
    const send = transport.send.bind(transport);
    const deliver = transport.onmessage;
    transport.onmessage = (message, extra) => deliver?.(this.#receive(message), extra);
    transport.send = (message, options) => {
      if (!("method" in message)) return send(message, options);
      if (message.method === "notifications/cancelled") this.#cancel(message.params?.requestId as RequestId);
      // Subscriptions have text ids, and the SDK watches their streams itself.
      if (!("id" in message) || typeof message.id !== "number") return send(message, options);
      const { id, method } = message;
      // The SDK fails a request when this rejects; otherwise a cut stream would cost the whole timeout.
      return new Promise<void>((settle, reject) => {
        const stream = new AbortController();
        this.#open.set(id, { method, call: currentCall.getStore(), settle, stream });
        const onRequestStreamEnd = (): void => {
          this.#cancel(id);
          reject(
            new HubError("connection_lost", "The connection ended before it answered.", { mayHaveRun: true }),
          );
        };
        options?.requestSignal?.addEventListener("abort", () => this.#open.delete(id), { once: true });
        const requestSignal = options?.requestSignal ?? stream.signal;
        send(message, { ...options, requestSignal, onRequestStreamEnd }).catch((error: unknown) => {
          if (!stream.signal.aborted) this.#open.delete(id);
          reject(error);
        });
      });
    };
  }

  /** The calls that the server may still be working on, with those that were given up on. */
  unansweredCalls(): Set<Call> {
    this.#forgetOldCancellations();
    return new Set([...this.#open.values()].flatMap(({ call }) => call ?? []));
  }

  #receive(message: JSONRPCMessage): JSONRPCMessage {
    this.messagesHeard++;
    if ("method" in message) return message;
    const id = Number(message.id);
    const request = this.#open.get(id);
    if (!request) return message;
    this.#open.delete(id);
    request.settle();
    this.answered.fire();
    if (!("result" in message)) return message;
    const field = LIST_FIELDS[request.method];
    if (!field) return { ...message, result: mendContent(request.method, message.result) };
    // The SDK would check a page in one go and reject all of it for one bad item, so it sees none.
    return { ...message, result: { ...message.result, [field]: [], uncheckedItems: message.result[field] } };
  }

  #cancel(id: RequestId): void {
    const request = this.#open.get(id);
    if (!request) return;
    request.cancelledAt ??= Date.now();
    request.stream.abort();
    this.#forgetOldCancellations();
  }

  #forgetOldCancellations(): void {
    const oldest = Date.now() - CANCELLED_CALL_MEMORY_MS;
    for (const [id, { cancelledAt = Infinity }] of this.#open) {
      if (cancelledAt < oldest) this.#open.delete(id);
    }
  }
}
