import { createInterface, type Interface } from "node:readline";
import { PROMPT } from "./screen.ts";

/** The person's lines, typed or piped. */
export class Input {
  readonly isTerminal = Boolean(process.stdin.isTTY && process.stdout.isTTY);
  #hasLines = false;
  #isClosed = false;
  #reader?: { readline: Interface; lines: AsyncIterator<string> };

  constructor() {
    // A pipe is read from the start, so that by the time the agent is up we know whether it holds anything.
    if (!process.stdin.isTTY) this.#open();
  }

  /** Whether anything has been piped in so far. */
  get hasLines(): boolean {
    return this.#hasLines;
  }

  /** Resolves to nothing at the end of input, or on Ctrl+C at the prompt. */
  async next(): Promise<string | undefined> {
    if (this.#isClosed && !this.#reader) return undefined;
    const { readline, lines } = this.#reader ?? this.#open();
    const isTyped = this.isTerminal && !this.#isClosed;
    if (isTyped) {
      process.stdin.setRawMode(true);
      readline.prompt(true);
    }
    const { done, value } = await lines.next();
    if (isTyped) {
      process.stdout.write("\n");
      // Until the next prompt, keys wait in the terminal, and Ctrl+C is a signal again.
      if (!this.#isClosed) readline.pause();
      process.stdin.setRawMode(false);
    }
    return done ? undefined : value;
  }

  close(): void {
    this.#isClosed = true;
    this.#reader?.readline.close();
  }

  #open(): { readline: Interface; lines: AsyncIterator<string> } {
    const output = this.isTerminal ? process.stdout : undefined;
    const readline = createInterface({ input: process.stdin, output, prompt: PROMPT, crlfDelay: Infinity });
    readline.on("line", (line) => {
      this.#hasLines ||= line.trim() !== "";
    });
    readline.on("close", () => {
      this.#isClosed = true;
    });
    this.#reader = { readline, lines: readline[Symbol.asyncIterator]() };
    return this.#reader;
  }
}
