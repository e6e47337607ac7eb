/** A stdio server. Its arguments: its name in the catalogue, and the journal that gets each request. */
import { messageOf } from "@dustbridge/mcp-core/errors";
import { Server, type Tool } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import * as z from "zod";
import { CATALOGUE } from "./catalogue.ts";
import { record } from "./journal.ts";
import { lookUp } from "./tool.ts";

const [product = "", journal = ""] = process.argv.slice(2);
const { tools, resources = [] } = lookUp(CATALOGUE, product);

const listed = Object.entries(tools).map(([name, { description, input, isReadOnly }]) => ({
  name,
  description,
  inputSchema: z.toJSONSchema(input, { io: "input" }) as Tool["inputSchema"],
  annotations: { readOnlyHint: isReadOnly },
}));

serveStdio(() => {
  const server = new Server(
    { name: product, version: "1.0.0" },
    { capabilities: { tools: {}, resources: {} } },
  );
  server.setRequestHandler("tools/list", () => ({ tools: listed }));
  server.setRequestHandler("tools/call", ({ params: { name, arguments: args = {} } }) => {
    const { isReadOnly, run } = lookUp(tools, name);
    record(journal, { target: `${product}/${name}`, args, isReadOnly });
    try {
      return { content: [{ type: "text", text: JSON.stringify(run(args)) }] };
    } catch (error) {
      return { content: [{ type: "text", text: messageOf(error) }], isError: true };
    }
  });
  server.setRequestHandler("resources/list", () => ({
    resources: resources.map(({ uri, name }) => ({ uri, name })),
  }));
  server.setRequestHandler("resources/templates/list", () => ({ resourceTemplates: [] }));
  server.setRequestHandler("resources/read", ({ params: { uri } }) => {
    record(journal, { target: uri, args: {}, isReadOnly: true });
    const { text } = lookUp(Object.fromEntries(resources.map((each) => [each.uri, each])), uri);
    return { contents: [{ uri, text }] };
  });
  return server;
});
