/** A stdio server whose tools, resource and prompt are as large as the caller asks. */
import { McpServer, ResourceTemplate } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";
import { prose } from "../../support/prose.ts";

const SAMPLE = prose(5_000_000);
const logOf = (chars: number): string => `${SAMPLE.slice(0, chars)}\nThe log ends at ${chars}.`;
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
  server.registerTool(
    "replace_rows",
    { description: "Replace rows", inputSchema: z.object({ rows: z.array(z.object({ note: z.string() })) }) },
    ({ rows }) => ({ content: [textBlock(`Replaced ${rows.length} rows.`)] }),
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
      content: textBlock(`${prose(400, n)} Point ${n + 1} is made.`),
    })),
  }));
  return server;
});
