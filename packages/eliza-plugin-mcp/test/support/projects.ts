import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished, vi } from "vitest";

/** Writes files, as JSON unless they are text or bytes, into a folder that lasts for one test. */
export function writeProject(files: Record<string, unknown>): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "dustbridge-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    const isRaw = typeof content === "string" || content instanceof Uint8Array;
    writeFileSync(join(folder, name), isRaw ? content : JSON.stringify(content));
  }
  return folder;
}

/** A server entry for listing-server.ts. */
export function listing(offer: object, ...argv: string[]) {
  const file = join(writeProject({ "listing.json": offer }), "listing.json");
  return { command: process.execPath, args: [join(import.meta.dirname, "listing-server.ts"), file, ...argv] };
}

export const withTools = (...names: string[]) => listing({ tools: names.map((name) => ({ name })) });

/** A server that never answers and outlives the end of its input. */
export function hangingServer() {
  const file = join(writeProject({}), "pid");
  const code = `fs.writeFileSync(process.argv[1], String(process.pid)); setInterval(() => {}, 1000)`;
  const pid = () =>
    vi.waitFor(() => Number(readFileSync(file, "utf8")) || Promise.reject(new Error("not started")), 30_000);
  return { entry: { command: process.execPath, args: ["-e", code, file] }, pid };
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
