import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

/** No label names a person or a conversation: any caller may read these, and each value costs memory. */
export class Metrics {
  readonly #registry = new Registry();

  readonly calls = new Counter({
    name: "dustbridge_calls_total",
    help: "Calls that have ended",
    labelNames: ["call", "outcome"],
    registers: [this.#registry],
  });

  readonly callSeconds = new Histogram({
    name: "dustbridge_call_duration_seconds",
    help: "How long calls took",
    labelNames: ["call"],
    buckets: [0.1, 0.3, 1, 3, 10, 30, 60, 300],
    registers: [this.#registry],
  });

  readonly callsInFlight = new Gauge({
    name: "dustbridge_calls_in_flight",
    help: "Calls that have begun and not ended",
    registers: [this.#registry],
  });

  readonly approvals = new Counter({
    name: "dustbridge_approvals_total",
    help: "Decisions on agents' actions",
    labelNames: ["decision", "outcome"],
    registers: [this.#registry],
  });

  readonly refusals = new Counter({
    name: "dustbridge_http_refusals_total",
    help: "Requests that got an HTTP error, and so never became calls",
    labelNames: ["status"],
    registers: [this.#registry],
  });

  constructor() {
    collectDefaultMetrics({ register: this.#registry });
  }

  async toResponse(): Promise<Response> {
    const headers = { "content-type": this.#registry.contentType };
    return new Response(await this.#registry.metrics(), { headers });
  }
}
