import { mkdtempSync, readdirSync, realpathSync, rmdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** A new, empty folder for the files that the agent writes, far from any `.env`. */
export interface Scratch {
  /** The entry for `settings.mcp.servers`. */
  server: object;
  files(): string[];
}

/** The folder outlasts the demo only if something was saved in it. */
export function openScratch(resources: AsyncDisposableStack): Scratch {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "eliza-demo-")));
  const files = (): string[] => readdirSync(folder).map((name) => join(folder, name));
  resources.defer(() => {
    if (files().length === 0) rmdirSync(folder);
  });
  const program = fileURLToPath(import.meta.resolve("@modelcontextprotocol/server-filesystem/dist/index.js"));
  const include = ["list_allowed_directories", "list_directory", "read_text_file", "write_file"];
  return { server: { command: process.execPath, args: [program, folder], include }, files };
}

/** The plugin stores each result for days, but this chat ends with the process. A reply's files are kept. */
export function keepResultsUntilExit(resources: AsyncDisposableStack): void {
  if (process.env.ELIZA_DATA_DIR) return;
  const folder = mkdtempSync(join(tmpdir(), "eliza-results-"));
  process.env.ELIZA_DATA_DIR = folder;
  process.env.ELIZA_DATA_DIR_GENERATED ||= resolve(".eliza/data/generated");
  resources.defer(() => {
    delete process.env.ELIZA_DATA_DIR;
    rmSync(folder, { recursive: true, force: true });
  });
}
