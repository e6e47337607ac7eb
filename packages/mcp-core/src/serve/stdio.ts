import type { JSONRPCMessage, McpServerFactory } from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import type { Hosting, HostingOptions } from "./hosting.ts";
import { OwedReplies, SUBSCRIPTION_METHOD } from "./owed-replies.ts";

/** The SDK's own `close` drops calls in flight, so the transport keeps count of them. */
class DrainableTransport extends StdioServerTransport {
  readonly owed = new OwedReplies<unknown>();

  override start(): Promise<void> {
    const deliver = this.onmessage;
    this.onmessage = (message) => {
      this.#note(message);
      deliver?.(message);
    };
    return super.start();
  }

  override async send(message: JSONRPCMessage): Promise<void> {
    try {
      await super.send(message);
    } finally {
      if (!("method" in message)) this.owed.settle(message.id);
    }
  }

  #note(message: JSONRPCMessage): void {
    if (!("method" in message) || message.method === SUBSCRIPTION_METHOD) return;
    if ("id" in message) this.owed.owe(message.id);
    else if (message.method === "notifications/cancelled") this.owed.settle(message.params?.requestId);
  }
}

/** Serves one old or new client on this process's stdin and stdout. */
export function hostOnStdio(factory: McpServerFactory, { maxMessageBytes, logger }: HostingOptions): Hosting {
  const transport = new DrainableTransport(process.stdin, process.stdout, { maxBufferSize: maxMessageBytes });
  const connection = serveStdio(factory, { transport, onerror: (error) => logger.warn(error.message) });
  return {
    async drain() {
      await transport.owed.settled();
      await connection.close();
      // Writes to a pipe are asynchronous, and exiting would cut the last reply short.
      await new Promise((flushed) => process.stdout.write("", flushed));
    },
  };
}
