/** A stdio server. Its arguments: how many tools each product has, then the products. */
import { Server } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { syntheticTools } from "./synthetic-tools.ts";

const [count, ...products] = process.argv.slice(2);
const tools = products.flatMap((product) => syntheticTools(product, Number(count)));

serveStdio(() => {
  const server = new Server({ name: products.join("-"), version: "1.0.0" }, { capabilities: { tools: {} } });
  // One page, since the peer reads no further.
  server.setRequestHandler("tools/list", () => ({ tools }));
  server.setRequestHandler("tools/call", ({ params }) => ({
    content: [{ type: "text", text: `${params.name} found ${params.arguments?.id} to be open.` }],
  }));
  return server;
});
