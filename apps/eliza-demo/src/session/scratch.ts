import { mkdtempSync, readdirSync, realpathSync, rmdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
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
