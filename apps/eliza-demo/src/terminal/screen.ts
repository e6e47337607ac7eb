import { styleText } from "node:util";
import { messageOf } from "@dustbridge/mcp-core/errors";
import { stripControls } from "@dustbridge/mcp-core/terminal";
import wrapAnsi from "wrap-ansi";
import yoctoSpinner from "yocto-spinner";
import { renderMarkdown } from "./markdown.ts";

type Style = Parameters<typeof styleText>[0];

const WIDEST = 100;
const NARROWEST = 20;

export const PROMPT = styleText(["bold", "green"], "You › ");

/** All that the demo prints passes through here, and loses its control characters on the way. */
export class Screen {
  readonly #spinner = process.stdout.isTTY
    ? yoctoSpinner({ stream: process.stdout, handleSignals: false })
    : undefined;
  #isClosed = false;

  get #width(): number {
    return Math.max(NARROWEST, Math.min(process.stdout.columns || WIDEST, WIDEST));
  }

  heading(text: string): void {
    this.#print(this.#styled("bold", text));
  }

  hint(text: string): void {
    this.#print(this.#styled("dim", text));
  }

  markdown(text: string): void {
    this.#print(renderMarkdown(text, this.#width));
  }

  /** Shows a message that the terminal has not already echoed. */
  question(text: string): void {
    this.#print(wrapAnsi(PROMPT + stripControls(text), this.#width));
  }

  reply(speaker: string, text: string): void {
    this.#message(this.#styled(["bold", "cyan"], speaker), text);
  }

  /** A reply that waits for the person's answer. */
  request(speaker: string, text: string): void {
    this.#message(this.#styled(["bold", "yellow"], `${speaker} needs your answer`), text);
  }

  failure(error: unknown): void {
    const text = styleText("red", stripControls(messageOf(error)), { stream: process.stderr });
    if (!this.#isClosed) process.stderr.write(`${text}\n\n`);
  }

  /** Shows a spinner while `work` runs. */
  async during<Result>(activity: string, work: () => Promise<Result>): Promise<Result> {
    if (!this.#isClosed) this.#spinner?.start(activity);
    try {
      return await work();
    } finally {
      this.#spinner?.stop();
    }
  }

  /** Puts `activity` beside the spinner, with the end of `draft` under it. */
  status(activity: string, draft = ""): void {
    if (!this.#spinner?.isSpinning) return;
    const room = this.#width - 3;
    const flat = (text: string): string => stripControls(text).replace(/\s+/g, " ");
    const fit = (text: string): string =>
      wrapAnsi(text, room, { hard: true, wordWrap: false }).replace(/\n.*/s, "");
    const tail = draft && `\n  ${styleText("dim", fit(flat(draft).slice(-room).toWellFormed()))}`;
    this.#spinner.text = fit(flat(activity)) + tail;
  }

  /** Prints nothing more, not even what an interrupted turn still has to say. Resolves once all is written. */
  async close(): Promise<void> {
    this.#spinner?.stop();
    this.#isClosed = true;
    const flush = (stream: NodeJS.WriteStream): Promise<unknown> =>
      new Promise((done) => stream.write("", done));
    await Promise.all([flush(process.stdout), flush(process.stderr)]);
  }

  #message(heading: string, markdown: string): void {
    this.#print(`${heading}\n${renderMarkdown(markdown, this.#width)}`);
  }

  #styled(style: Style, text: string): string {
    return wrapAnsi(styleText(style, stripControls(text)), this.#width);
  }

  #print(text: string): void {
    if (!this.#isClosed) process.stdout.write(`${text}\n\n`);
  }
}
