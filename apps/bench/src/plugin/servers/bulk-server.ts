/** A stdio server whose tools, resource and prompt are as large as the caller asks. */
import { randomBytes } from "node:crypto";
import { McpServer, ResourceTemplate } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";
import { prose } from "../../support/prose.ts";

const SAMPLE = prose(5_000_000);
const logOf = (chars: number): string =>
  `The log begins.\n${SAMPLE.slice(0, chars)}\nThe log ends at ${chars}.`;
const textBlock = (text: string): { type: "text"; text: string } => ({ type: "text", text });

serveStdio(() => {
  const server = new McpServer({ name: "bulk", version: "1.0.0" });
  server.registerTool(
    "read_log",
    {
      description: "Read the log",
      inputSchema: z.object({ chars: z.int() }),
      annotations: { readOnlyHint: true },
    },
    ({ chars }) => ({ content: [textBlock(logOf(chars))] }),
  );
  server.registerTool("store", { inputSchema: z.object({ data: z.string() }) }, ({ data }) => ({
    content: [textBlock(`Stored ${data.length} characters.`)],
  }));
  server.registerTool(
    "draw",
    { inputSchema: z.object({ bytes: z.int() }), annotations: { readOnlyHint: true } },
    ({ bytes }) => ({
      content: [{ type: "image", mimeType: "image/png", data: randomBytes(bytes).toString("base64") }],
    }),
  );
  server.registerResource(
    "log",
    new ResourceTemplate("log://{chars}", { list: undefined }),
    {},
    (uri, { chars }) => ({
      contents: [{ uri: uri.href, text: logOf(Number(chars)) }],
    }),
  );
  server.registerPrompt("review", { argsSchema: z.object({ messages: z.string() }) }, ({ messages }) => ({
    messages: Array.from({ length: Number(messages) }, (_, n) => ({
      role: "user" as const,
      content: textBlock(`Point ${n + 1} is made. ${prose(400, n)}`),
    })),
  }));
  return server;
});
