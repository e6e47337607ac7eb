import { rootCauseOf } from "@dustbridge/mcp-core/errors";
import type { Replica } from "./replica.ts";

/** Names the replica that served a response, so that the run can tell when an answer changed hands. */
export const REPLICA_HEADER = "x-replica";

/** The one address at which callers reach both replicas. */
export interface Endpoint extends AsyncDisposable {
  url: URL;
  fetch(url: string | URL, init?: RequestInit): Promise<Response>;
}

/** What spreads calls over the replicas. */
export interface Balancer {
  replicaPorts: number[];
  open(replicas: readonly Replica[]): Promise<Endpoint>;
}

/** Does what the documented nginx does, for a machine that has none. */
export const inProcessBalancer: Balancer = {
  replicaPorts: [0, 0],
  async open(replicas) {
    let requests = 0;
    function next(): URL {
      const up = replicas.flatMap(({ url }) => url ?? []);
      const url = up[requests++ % up.length];
      if (!url) throw new Error("No replica is up.");
      return url;
    }
    return {
      url: next(),
      fetch: (_url, init) =>
        forward(next(), init)
          .catch((error) => (wasRefused(error) ? forward(next(), init) : Promise.reject(error)))
          .catch(() => new Response("The proxy got no reply from a replica.", { status: 502 })),
      async [Symbol.asyncDispose]() {},
    };
  },
};

async function forward(url: URL, init: RequestInit | undefined): Promise<Response> {
  const response = await fetch(url, init);
  const labelled = new Response(response.body, response);
  labelled.headers.set(REPLICA_HEADER, url.host);
  return labelled;
}

function wasRefused(error: unknown): boolean {
  return (rootCauseOf(error) as NodeJS.ErrnoException).code === "ECONNREFUSED";
}
