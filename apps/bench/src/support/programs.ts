import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

/** A program to start, in the form that MCP clients and the plugins' settings take. */
export interface Launch {
  command: string;
  args: string[];
  env?: Record<string, string>;
  cwd?: string;
}

/** Runs a file, given as a URL, under this Node. */
export function nodeLaunch(file: string | URL, ...args: string[]): Launch {
  return { command: process.execPath, args: [fileURLToPath(file), ...args] };
}

export function referenceServer(name: "everything" | "filesystem" | "memory", ...args: string[]): Launch {
  return nodeLaunch(import.meta.resolve(`@modelcontextprotocol/server-${name}/dist/index.js`), ...args);
}

/** Resolves to what the program printed, and rejects if it fails. It inherits no variables. */
export async function outputOf({ command, args, env = {} }: Launch): Promise<string> {
  const options = { env, cwd: import.meta.dirname, maxBuffer: 2 ** 26, timeout: 60_000 };
  return (await promisify(execFile)(command, args, options)).stdout;
}
