import type { ServerResponse } from "node:http";

/** In the shape of the SDK's own refusals, which clients show to people. */
export function refusal(
  status: number,
  message: string,
  { code = -32000, headers }: { code?: number; headers?: Record<string, string> } = {},
): Response {
  return Response.json({ jsonrpc: "2.0", error: { code, message }, id: null }, { status, headers });
}

export async function send(target: ServerResponse, response: Response): Promise<void> {
  // A client that is still sending would never get to read the response.
  target.req.resume();
  const body = await response.text();
  target.writeHead(response.status, Object.fromEntries(response.headers)).end(body);
}
