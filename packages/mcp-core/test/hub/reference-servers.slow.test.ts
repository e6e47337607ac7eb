import { spawn } from "node:child_process";
import { realpathSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import type { Progress, ServerConfig } from "../../src/hub/index.ts";
import { listen } from "./support/http-servers.ts";
import { eventually, readyHub, scratchFolder, textOf } from "./support/hub.ts";

const script = (name: string): string =>
  join(import.meta.dirname, `../../node_modules/@modelcontextprotocol/server-${name}/dist/index.js`);

async function serveEverything(mode: string, path: string) {
  const placeholder = await listen(() => new Response());
  await placeholder.stop();
  const env = { PORT: new URL(placeholder.origin).port };
  const start = async () => {
    const child = spawn(process.execPath, [script("everything"), mode], { env, stdio: "ignore" });
    onTestFinished(() => void child.kill("SIGKILL"));
    await eventually(() => fetch(placeholder.origin));
    return child;
  };
  return { url: placeholder.origin + path, child: await start(), start };
}

const transports: Record<string, () => Promise<ServerConfig>> = {
  stdio: async () => ({ command: process.execPath, args: [script("everything")] }),
  "Streamable HTTP": async () => ({ url: (await serveEverything("streamableHttp", "/mcp")).url }),
  SSE: async () => ({ url: (await serveEverything("sse", "/sse")).url, transport: "sse" }),
  "SSE behind a bare url": async () => ({ url: (await serveEverything("sse", "/sse")).url }),
};

describe("the everything server", () => {
  it.each(Object.entries(transports))("works over %s", async (_name, configure) => {
    const { hub, state } = await readyHub(await configure());
    expect(state()).toMatchObject({
      status: "connected",
      title: "Everything Reference Server",
      warnings: [],
    });
    expect(state().instructions).toContain("Everything");
    expect(state().resourceTemplates).not.toHaveLength(0);
    await eventually(() =>
      expect(state().tools.map(({ name }) => name)).toContain("trigger-elicitation-request"),
    );

    expect(textOf(await hub.callTool("s", "get-sum", { a: 2, b: 3 }))).toContain("5");
    const uri = state().resources[0]?.uri ?? "";
    expect((await hub.readResource("s", uri)).contents[0]).toMatchObject({ uri });
    expect(JSON.stringify(await hub.getPrompt("s", "args-prompt", { city: "Oslo" }))).toContain("Oslo");

    const progress: Progress[] = [];
    const onProgress = (step: Progress) => void progress.push(step);
    await hub.callTool("s", "trigger-long-running-operation", { duration: 0.3, steps: 3 }, { onProgress });
    expect(progress[0]).toEqual({ progress: 1, total: 3 });

    const onElicit = async () => ({ action: "accept" as const, content: { name: "Support team" } });
    const asked = await hub.callTool("s", "trigger-elicitation-request", {}, { onElicit });
    expect(textOf(asked)).toContain("Support team");
  });

  it.each([
    ["streamableHttp", "/mcp"],
    ["sse", "/sse"],
  ])("is found again after a restart, over %s", async (mode, path) => {
    const server = await serveEverything(mode, path);
    const { hub, state } = await readyHub({ url: server.url });
    server.child.kill("SIGKILL");
    await eventually(() => expect(state().error).toContain("cannot be reached"));
    await server.start();
    expect(textOf(await hub.callTool("s", "echo", { message: "back" }))).toBe("Echo: back");
  });
});

it("works with the filesystem server", async () => {
  const folder = realpathSync(scratchFolder());
  const { hub } = await readyHub({ command: process.execPath, args: [script("filesystem"), folder] });
  const path = join(folder, "note.txt");
  await hub.callTool("s", "write_file", { path, content: "héllo 世界" });
  expect(textOf(await hub.callTool("s", "read_text_file", { path }))).toBe("héllo 世界");
  expect(await hub.callTool("s", "read_text_file", { path: `${path}.missing` })).toMatchObject({
    isError: true,
  });
});

it("works with the memory server", async () => {
  const env = { MEMORY_FILE_PATH: join(scratchFolder(), "memory.jsonl") };
  const { hub } = await readyHub({ command: process.execPath, args: [script("memory")], env });
  const entities = [{ name: "Platform", entityType: "team", observations: ["owns the build"] }];
  await hub.callTool("s", "create_entities", { entities });
  await hub.restart("s");
  expect((await hub.callTool("s", "read_graph")).structuredContent).toMatchObject({ entities });
});
