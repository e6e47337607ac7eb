import { rootCauseOf } from "@dustbridge/mcp-core/errors";
import { type Balancer, REPLICA_HEADER } from "./front.ts";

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
