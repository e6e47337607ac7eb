import type { Interface } from "node:readline";
import { styleText } from "node:util";
import { messageOf } from "@dustbridge/mcp-core/errors";
import { stripControls } from "@dustbridge/mcp-core/terminal";
import wrapAnsi from "wrap-ansi";
import { Footer } from "./footer.ts";
import { renderMarkdown } from "./markdown.ts";

type Style = Parameters<typeof styleText>[0];

const WIDEST = 100;
const NARROWEST = 20;
const PROMPT = styleText(["bold", "green"], "You › ");

/** All that the demo prints passes through here, and loses its control characters on the way. */
export class Screen {
  readonly #stdout: NodeJS.WriteStream;
  readonly #stderr: NodeJS.WriteStream;
  #footer: Footer | undefined;
  #isClosed = false;

  constructor(stdout: NodeJS.WriteStream, stderr: NodeJS.WriteStream) {
    this.#stdout = stdout;
    this.#stderr = stderr;
    this.#footer = stdout.isTTY ? new Footer(stdout) : undefined;
  }

  get #width(): number {
    return Math.max(NARROWEST, Math.min(this.#stdout.columns || WIDEST, WIDEST));
  }

  /** None unless a person is at a terminal. */
  openKeyboard(stdin: NodeJS.ReadStream): Interface | undefined {
    return stdin.isTTY ? this.#footer?.openKeyboard(stdin, PROMPT) : undefined;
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
    this.#print(styleText("red", stripControls(messageOf(error)), { stream: this.#stderr }), this.#stderr);
  }

  /** Shows a spinner and `activity`, with the end of `draft` under it. */
  busy(activity: string, draft = ""): void {
    const room = this.#width - 3;
    const flat = (text: string): string => stripControls(text).replace(/\s+/g, " ");
    const fit = (text: string): string =>
      wrapAnsi(text, room, { hard: true, wordWrap: false }).replace(/\n.*/s, "");
    const tail = draft && `\n  ${styleText("dim", fit(flat(draft).slice(-room).toWellFormed()))}`;
    this.#footer?.showActivity(fit(flat(activity)) + tail);
  }

  idle(): void {
    this.#footer?.showActivity(undefined);
  }

  /** Prints nothing more, not even what an interrupted turn still has to say. Resolves once all is written. */
  async close(): Promise<void> {
    this.#footer?.close();
    this.#footer = undefined;
    this.#isClosed = true;
    const flush = (stream: NodeJS.WriteStream): Promise<unknown> =>
      new Promise((done) => stream.write("", done));
    await Promise.all([flush(this.#stdout), flush(this.#stderr)]);
  }

  #message(heading: string, markdown: string): void {
    this.#print(`${heading}\n${renderMarkdown(markdown, this.#width)}`);
  }

  #styled(style: Style, text: string): string {
    return wrapAnsi(styleText(style, stripControls(text)), this.#width);
  }

  #print(text: string, stream = this.#stdout): void {
    const write = (): boolean => stream.write(`${text}\n\n`);
    if (this.#footer) this.#footer.writeAbove(write);
    else if (!this.#isClosed) write();
  }
}
