import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { getMcpConfigForManifest, unpackExtension } from "@anthropic-ai/mcpb";
import { startEmulator } from "@dustbridge/dust-emulator";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";
import { version } from "../../package.json";
import { modernClient } from "../support/connect.ts";
import { folderWith } from "../support/folder.ts";

test("the packed bundle answers, started as its manifest says with the optional fields left blank", async () => {
  await using dust = await startEmulator();
  const folder = folderWith();
  const [mcpbPath, extensionPath] = [join(folder, "server.mcpb"), join(folder, "Claude Extensions")];
  await promisify(execFile)(process.execPath, [
    join(import.meta.dirname, "../../scripts/pack-mcpb.ts"),
    mcpbPath,
  ]);
  await unpackExtension({ mcpbPath, outputDir: extensionPath, silent: true });

  const manifest = JSON.parse(readFileSync(join(extensionPath, "manifest.json"), "utf8"));
  expect(manifest).toMatchObject({ version, user_config: { apiKey: { sensitive: true, required: true } } });
  const userConfig = { apiKey: dust.apiKey, workspaceId: dust.workspaceId, domain: dust.url };
  const launch = await getMcpConfigForManifest({
    manifest,
    extensionPath,
    userConfig,
    systemDirs: {},
    pathSeparator: "/",
  });
  expect(launch?.env?.DUST_DOMAIN).toBe(dust.url);

  const client = modernClient();
  onTestFinished(() => client.close());
  await client.connect(
    new StdioClientTransport({ ...launch, command: process.execPath, cwd: folder, stderr: "ignore" }),
  );
  const result = await client.callTool({
    name: "ask_agent",
    arguments: { agent: "SystemsThinking", query: "What is a bottleneck?" },
  });
  expect(result.structuredContent).toMatchObject({ status: "succeeded" });
});
