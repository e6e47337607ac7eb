import { execFile } from "node:child_process";
import { join } from "node:path";
import { onTestFinished } from "vitest";

const BIN = join(import.meta.dirname, "../../dist/cli.js");

/** Runs the built command in `folder`, which is also its home, so that no real token file is touched. */
export function runBin(folder: string, args: string[], env: Record<string, string> = {}) {
  const { promise: ended, resolve } = Promise.withResolvers<{
    code: number | null;
    stdout: string;
    stderr: string;
  }>();
  const options = {
    cwd: folder,
    env: { PATH: process.env.PATH, HOME: folder, USERPROFILE: folder, APPDATA: folder, ...env },
  };
  const child = execFile(process.execPath, [BIN, ...args], options, (_error, stdout, stderr) =>
    resolve({ code: child.exitCode, stdout, stderr }),
  );
  onTestFinished(() => void child.kill());
  return { child, ended };
}

export const characterWith = (servers: object, rest: object = {}) => ({
  name: "Helper",
  settings: { mcp: { servers } },
  ...rest,
});
