// Packs the built server for Claude Desktop. Usage: node scripts/pack-mcpb.ts [output path]
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { packExtension } from "@anthropic-ai/mcpb";
import { mcpbManifest } from "./mcpb-manifest.ts";

const packageRoot = join(import.meta.dirname, "..");
const outputPath = resolve(process.argv[2] ?? join(packageRoot, "mcp-dust-server.mcpb"));

// Only what is copied here can end up in the bundle, so a `.env` beside the sources never does.
const staging = mkdtempSync(join(tmpdir(), "mcpb-"));
try {
  cpSync(join(packageRoot, "dist"), join(staging, "server"), { recursive: true });
  cpSync(join(packageRoot, "../../LICENSE"), join(staging, "LICENSE"));
  writeFileSync(join(staging, "package.json"), JSON.stringify({ type: "module" }));
  writeFileSync(join(staging, "manifest.json"), JSON.stringify(mcpbManifest("server/main.js"), null, 2));
  if (!(await packExtension({ extensionPath: staging, outputPath }))) process.exitCode = 1;
} finally {
  rmSync(staging, { recursive: true });
}
