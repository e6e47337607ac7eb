// A stdio server that offers what the JSON file in its first argument lists, and follows changes to it.
// A call answers with what it received and with the process's surroundings.
import { readFileSync, watchFile } from "node:fs";
import { Server } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";

const [file = "", ...argv] = process.argv.slice(2);
const listing = () => JSON.parse(readFileSync(file, "utf8"));

serveStdio(() => {
  const capabilities = { tools: { listChanged: true }, resources: {}, prompts: {} };
  const { title, instructions } = listing();
  const server = new Server({ name: "listing", title, version: "1.0.0" }, { capabilities, instructions });
  server.setRequestHandler("tools/list", () => ({
    tools: (listing().tools ?? []).map((tool: object) => ({ inputSchema: { type: "object" }, ...tool })),
  }));
  server.setRequestHandler("resources/list", () => ({ resources: listing().resources ?? [] }));
  server.setRequestHandler("resources/templates/list", () => ({
    resourceTemplates: listing().resourceTemplates ?? [],
  }));
  server.setRequestHandler("prompts/list", () => ({ prompts: listing().prompts ?? [] }));
  server.setRequestHandler("tools/call", ({ params }) => ({
    content: [],
    structuredContent: {
      tool: params.name,
      args: params.arguments,
      argv,
      env: { ...process.env },
      cwd: process.cwd(),
      pid: process.pid,
    },
  }));
  watchFile(file, { persistent: false, interval: 50 }, () => void server.sendToolListChanged());
  return server;
});
