import { openSync } from "node:fs";
import { createInterface } from "node:readline";
import { ReadStream } from "node:tty";
import { abortable } from "@dustbridge/mcp-core/waiting";
import { type Approval, toolLabel } from "../../../answers/forms.ts";
import { visibleJson } from "../../../results/text.ts";

const DECISIONS = new Map([
  ["y", true],
  ["yes", true],
  ["n", false],
  ["no", false],
  ["", undefined],
]);

/** Shows a tool and every one of its inputs. Nothing in them can pass for a line of ours. */
export function describeApproval(approval: Approval): string {
  const name = toolLabel(approval);
  const lines = Object.entries(approval.inputs).map(
    ([key, value]) => `  ${visibleJson(key)}: ${visibleJson(value)}`,
  );
  return [`The agent waits for approval to run ${name}${lines.length > 0 ? " with:" : "."}`, ...lines].join(
    "\n",
  );
}

/** Puts approvals to the person at the terminal, who is there even when stdin is a pipe. */
export class Approver {
  #keyboard: ReadStream | undefined;
  #lines: AsyncIterator<string> | undefined;

  /** Resolves to nothing if the person leaves it for later, or there is no person. */
  async decide(approval: Approval, signal: AbortSignal): Promise<boolean | undefined> {
    this.#keyboard ??= openKeyboard();
    if (!this.#keyboard) return undefined;
    // The terminal edits the line itself, so Ctrl+C stays a signal.
    this.#lines ??= createInterface({ input: this.#keyboard, terminal: false })[Symbol.asyncIterator]();
    process.stderr.write(`\n${describeApproval(approval)}\n`);
    for (;;) {
      process.stderr.write("Approve? [y]es, [n]o, or Enter to decide later: ");
      const { value = "" } = await abortable(this.#lines.next(), signal);
      const reply = value.trim().toLowerCase();
      if (DECISIONS.has(reply)) return DECISIONS.get(reply);
    }
  }

  close(): void {
    this.#keyboard?.destroy();
  }
}

function openKeyboard(): ReadStream | undefined {
  if (!process.stderr.isTTY) return undefined;
  if (process.stdin.isTTY && process.stdin.readable) return process.stdin;
  try {
    return new ReadStream(openSync(process.platform === "win32" ? "\\\\.\\CONIN$" : "/dev/tty", "r"));
  } catch {
    return undefined;
  }
}
