import type { ChildProcess } from "node:child_process";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { outputOf } from "../support/programs.ts";

export interface Children extends Disposable {
  /** Those that still run. A handle, unlike a pid, can never name somebody else's process. */
  list(): ChildProcess[];
}

/** Notes each process that this one starts from now on, the plugin's included. */
export function watchChildren(): Children {
  const children = new Set<ChildProcess>();
  function note(message: unknown): void {
    const { process: child } = message as { process: ChildProcess };
    children.add(child);
    child.once("exit", () => children.delete(child));
  }
  subscribe("child_process", note);
  return { list: () => [...children], [Symbol.dispose]: () => void unsubscribe("child_process", note) };
}

/** Finds processes by a word in their command line, since an orphan is nobody's child. */
export async function pidsMarked(mark: string): Promise<number[]> {
  const listing = await outputOf({ command: "/bin/ps", args: ["-A", "-ww", "-o", "pid=,args="] });
  return listing
    .split("\n")
    .filter((line) => line.includes(mark))
    .map((line) => Number.parseInt(line, 10));
}
