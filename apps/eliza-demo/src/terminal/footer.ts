import { clearScreenDown, createInterface, cursorTo, type Interface, moveCursor } from "node:readline";
import yoctoSpinner, { type Spinner } from "yocto-spinner";

/**
 * The last rows of a terminal: a spinner while there is work, and otherwise the line that the person types.
 * The first key brings that line back, so the person can write while a job runs.
 */
export class Footer {
  readonly #output: NodeJS.WriteStream;
  readonly #spinner: Spinner;
  #activity: string | undefined;
  #keyboard: Interface | undefined;
  #isPrompting = false;

  constructor(output: NodeJS.WriteStream) {
    this.#output = output;
    this.#spinner = yoctoSpinner({ stream: output, handleSignals: false });
  }

  /** What stands beside the spinner. Nothing ends the spinner. */
  showActivity(activity: string | undefined): void {
    this.#activity = activity;
    if (activity && this.#spinner.isSpinning) this.#spinner.text = activity;
    else this.writeAbove(() => {});
  }

  /** Until it is closed, Ctrl+C is its `SIGINT` event, and no signal that would end pnpm and the servers too. */
  openKeyboard(input: NodeJS.ReadStream, prompt: string): Interface {
    const onKey = (): void => {
      if (!this.#isPrompting) this.#prompt();
    };
    const keyboard = createInterface({ input, output: this.#output, prompt });
    input.prependListener("keypress", onKey);
    keyboard.on("line", (line) => {
      this.#isPrompting = false;
      this.writeAbove(() => line && this.#output.write("\n"));
    });
    keyboard.on("close", () => {
      input.off("keypress", onKey);
      this.writeAbove(() => {
        this.#keyboard = undefined;
      });
    });
    this.#keyboard = keyboard;
    this.writeAbove(() => {});
    return keyboard;
  }

  writeAbove(write: () => unknown): void {
    const rows = this.#erase();
    write();
    if (this.#keyboard && (this.#keyboard.line || !this.#activity)) {
      // readline starts by moving up as many rows as it last drew.
      this.#output.write("\n".repeat(rows));
      this.#prompt();
    } else if (this.#activity) this.#spinner.start(this.#activity);
  }

  close(): void {
    this.showActivity(undefined);
    this.#keyboard?.close();
  }

  #prompt(): void {
    this.#spinner.stop();
    this.#keyboard?.prompt(true);
    this.#isPrompting = true;
  }

  /** Gives the number of rows that the typed line had wrapped onto. */
  #erase(): number {
    this.#spinner.stop();
    if (!this.#isPrompting) return 0;
    const rows = this.#keyboard?.getCursorPos().rows ?? 0;
    moveCursor(this.#output, 0, -rows);
    cursorTo(this.#output, 0);
    clearScreenDown(this.#output);
    this.#isPrompting = false;
    return rows;
  }
}
