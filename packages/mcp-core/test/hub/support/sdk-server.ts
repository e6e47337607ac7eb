// A well-behaved server on the current SDK. Run as a program (<journal> [slow-and-modern]), it serves stdio.
import { appendFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { inputRequired, inputResponse, McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";

const reply = (text: string) => ({ content: [{ type: "text" as const, text }] });

export function createSdkServer(
  note: (kind: string, detail: string) => void,
  extraTools: string[] = [],
): McpServer {
  const server = new McpServer({ name: "sdk", version: "1.0.0" });
  const inputSchema = z.object({ text: z.string() });
  server.registerTool("echo", { inputSchema }, ({ text }) => {
    note("call", text);
    return reply(text);
  });
  server.registerTool("ask", { inputSchema }, ({ text }, { mcpReq }) => {
    if (mcpReq.inputResponses) return reply(JSON.stringify(inputResponse(mcpReq.inputResponses, "name")));
    const requestedSchema = { type: "object" as const, properties: { name: { type: "string" as const } } };
    return inputRequired({
      inputRequests: { name: inputRequired.elicit({ message: text, requestedSchema }) },
    });
  });
  server.registerTool("hang", {}, ({ mcpReq }) => {
    note("call", "hang");
    mcpReq.signal.addEventListener("abort", () => note("cancelled", "hang"));
    return new Promise<never>(() => {});
  });
  server.registerTool("big", {}, () => reply("x".repeat(33 * 2 ** 20)));
  server.registerTool("grow", {}, () => {
    server.registerTool("added", {}, () => reply("new"));
    return reply("grown");
  });
  for (const name of extraTools) server.registerTool(name, {}, () => reply(name));
  return server;
}

if (import.meta.main) {
  const [journal = "", mode] = process.argv.slice(2);
  const note = (kind: string, detail: string): void => appendFileSync(journal, `${kind} ${detail}\n`);
  note("start", String(process.pid));
  if (mode === "slow-and-modern") await sleep(1_000);
  serveStdio(() => createSdkServer(note), mode === "slow-and-modern" ? { legacy: "reject" } : {});
}
