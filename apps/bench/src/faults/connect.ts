import { messageOf } from "@dustbridge/mcp-core/errors";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { Client as OldClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport as OldTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { type Endpoint, REPLICA_HEADER } from "./balancer.ts";
import { type CallRecord, type Outcome, replySchema } from "./records.ts";

/** Ten times what the server should need. */
export const HANG_AFTER_MS = 20_000;

const INFO = { name: "fault-run", version: "1.0.0" };

export type Generation = "old" | "new";

/** One person's MCP client, which makes one call at a time. */
export interface Connection extends AsyncDisposable {
  call(name: string, args: Record<string, unknown>): Promise<CallRecord>;
}

export async function connect(
  endpoint: Endpoint,
  token: string,
  generation: Generation,
): Promise<Connection> {
  let replica: string | undefined;
  const options = {
    requestInit: { headers: { authorization: `Bearer ${token}` } },
    async fetch(url: string | URL, init?: RequestInit): Promise<Response> {
      const response = await endpoint.fetch(url, init);
      // nginx lists every replica that it tried.
      if (init?.method === "POST") replica = response.headers.get(REPLICA_HEADER)?.split(" ").at(-1);
      return response;
    },
  };
  const client =
    generation === "old"
      ? new OldClient(INFO)
      : new Client(INFO, { versionNegotiation: { mode: { pin: "2026-07-28" } } });
  if (client instanceof Client)
    await client.connect(new StreamableHTTPClientTransport(endpoint.url, options));
  else await client.connect(new OldTransport(endpoint.url, options));

  return {
    async call(name, args) {
      replica = undefined;
      const signal = AbortSignal.timeout(HANG_AFTER_MS);
      const request = { name, arguments: args };
      const calling =
        client instanceof Client
          ? client.callTool(request, { signal })
          : client.callTool(request, undefined, { signal });
      const outcome = await calling.then(
        outcomeOf,
        (error): Outcome =>
          signal.aborted ? { kind: "hang" } : { kind: "failure", message: messageOf(error), isError: true },
      );
      return { ...outcome, replica };
    },
    [Symbol.asyncDispose]: () => client.close(),
  };
}

function outcomeOf({ structuredContent, content, isError }: Record<string, unknown>): Outcome {
  const { data: reply } = replySchema.safeParse(structuredContent);
  return reply
    ? { kind: "reply", reply }
    : { kind: "failure", message: JSON.stringify(content), isError: isError === true };
}
