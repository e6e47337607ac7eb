import { Client, type RequestOptions, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import type { Launch } from "./programs.ts";

/** The fields of the server's `structuredContent` for an answer. */
export interface ToolAnswer {
  status: string;
  answer: string;
  conversation_id: string;
  message_id: string;
  pending?: { action_id: string }[];
  next_offset?: number;
}

/** Connects the official client to a program, or to an HTTP endpoint. */
export async function connect(server: Launch | URL): Promise<Client & AsyncDisposable> {
  const client = new Client({ name: "bench", version: "1.0.0" });
  await client.connect(
    server instanceof URL
      ? new StreamableHTTPClientTransport(server)
      : new StdioClientTransport({ ...server, stderr: "ignore" }),
  );
  return Object.assign(client, { [Symbol.asyncDispose]: () => client.close() });
}

/** Resolves to the tool's `structuredContent`, and rejects with its text if it failed. */
export async function callTool<Result = ToolAnswer>(
  client: Client,
  name: string,
  args: Record<string, unknown>,
  options?: RequestOptions,
): Promise<Result> {
  const { isError, content, structuredContent } = await client.callTool({ name, arguments: args }, options);
  if (isError) throw new Error(`${name} failed: ${JSON.stringify(content)}`);
  return structuredContent as Result;
}
