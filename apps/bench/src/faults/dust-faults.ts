import type { Emulator, Fault, FaultScope } from "@dustbridge/dust-emulator";

/** Each kind of fault, with the chance that it strikes a request that it can apply to. */
const FAULTS = {
  "streams cut": [
    { kind: "cut-stream", how: "reset", probability: 0.15 },
    { kind: "cut-stream", how: "eof", probability: 0.1 },
    { kind: "cut-stream", insideCharacter: true, probability: 0.05 },
  ],
  "rate limits": [
    { kind: "rate-limit", status: 429, probability: 0.01 },
    { kind: "rate-limit", status: 403, method: "POST", probability: 0.01 },
  ],
  "replies of 5xx": [
    { kind: "server-error", status: 503, method: "GET", probability: 0.03 },
    { kind: "server-error", status: 502, html: true, probability: 0.005 },
    { kind: "server-error", status: 500, afterProcessing: true, probability: 0.01 },
  ],
  "connections reset": [
    { kind: "reset", probability: 0.005 },
    { kind: "lost-reply", probability: 0.005 },
  ],
} satisfies Record<string, (Fault & FaultScope)[]>;

export type FaultCounts = Record<string, number>;

/** Makes Dust unreliable, and returns a function that counts how often each kind of fault has struck. */
export function injectFaults({ faults }: Emulator): () => FaultCounts {
  const active = Object.entries(FAULTS).map(([name, kinds]) => ({
    name,
    kinds: kinds.map((fault) => faults.add(fault)),
  }));
  return () =>
    Object.fromEntries(
      active.map(({ name, kinds }) => [name, kinds.reduce((sum, { hits }) => sum + hits, 0)]),
    );
}
