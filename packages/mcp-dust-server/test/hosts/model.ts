import { on, once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import type { Api, Given, ToolCall } from "./apis.ts";

/** A model on loopback, whose every move the test makes. */
export async function startModel(api: Api) {
  const server = createServer(route);
  const turns = on(server, "turn");
  await once(server.listen(0, "127.0.0.1"), "listening");
  let waiting: ServerResponse | undefined;
  let calls = 0;

  /** Hosts also ask their model for titles and the like, but never with the server's tools. */
  async function route(request: IncomingMessage, response: ServerResponse) {
    if (!api.path.test(request.url ?? "")) return response.writeHead(404).end();
    const body = (await json(request)) as Parameters<Api["latest"]>[0];
    const hasTools = JSON.stringify(body.tools ?? []).includes("ask_agent");
    return hasTools ? server.emit("turn", api.latest(body), response) : send(response);
  }

  function send(response: ServerResponse, call?: ToolCall) {
    const frames = api
      .reply(call)
      .map((event) => `${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`);
    response.writeHead(200, { "content-type": "text/event-stream" }).end(frames.join(""));
  }

  async function nextTurn(): Promise<Given> {
    const [given, response] = (await turns.next()).value;
    waiting = response;
    return given;
  }

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** Resolves to what the host then gives the model. */
    async call(tool: string, args: object): Promise<Given> {
      if (!waiting) await nextTurn();
      if (waiting) send(waiting, { id: `call_${++calls}`, tool, args });
      return nextTurn();
    },
    /** Ends the turn, and with it the host. */
    finish() {
      if (waiting && !waiting.writableEnded) send(waiting);
    },
    close() {
      server.close().closeAllConnections();
    },
  };
}
