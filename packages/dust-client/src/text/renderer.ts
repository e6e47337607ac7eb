import { Bibliography, type Citation, type Reference } from "./citations.ts";
import { LOOKAHEAD, renderInline } from "./inline.ts";

/** A code fence or a `:::name` line, after any indent, quote marks and list marker. */
const BLOCK_LINE = /^[\s>*+\-\d.)]{0,40}(`{3,}(?!.*`)|~{3,}|:{3,})(.*)$/s;
const BLOCK_LINE_SO_FAR = /^[\s>*+\-\d.)]{0,40}(?:[`~:]{0,2}$|```|~~~|:::)/;

/**
 * Turns Dust's Markdown dialect into plain Markdown, piece by piece. The result does not depend on where
 * the pieces were cut, and code stays as it is.
 */
export class Renderer {
  readonly bibliography = new Bibliography();
  #held = "";
  #atLineStart = true;
  /** The marker that opened the code block which the text is in. */
  #fence: string | undefined;

  push(piece: string): string {
    const lines = (this.#held + piece).split("\n");
    const growing = lines.pop() ?? "";
    const whole = lines.map((line) => this.#finishLine(line, "\n")).join("");
    return whole + this.#renderGrowing(growing);
  }

  end(): string {
    const line = this.#held;
    this.#held = "";
    return this.#finishLine(line, "");
  }

  #finishLine(line: string, ending: string): string {
    const block = this.#atLineStart && line.length < LOOKAHEAD ? BLOCK_LINE.exec(line) : null;
    this.#atLineStart = true;
    if (block) return this.#renderBlockLine(block, ending);
    return (this.#fence ? line : renderInline(line, false, this.bibliography).rendered) + ending;
  }

  #renderGrowing(line: string): string {
    if (this.#atLineStart && line.length < LOOKAHEAD && BLOCK_LINE_SO_FAR.test(line)) {
      this.#held = line;
      return "";
    }
    this.#atLineStart = false;
    const { rendered, held } = this.#fence
      ? { rendered: line, held: "" }
      : renderInline(line, true, this.bibliography);
    this.#held = held;
    return rendered;
  }

  #renderBlockLine([line, marker = "", rest = ""]: RegExpExecArray, ending: string): string {
    const isContainer = marker.startsWith(":");
    if (this.#fence) {
      // A diff's `-` or `+` before a fence is code, not a list marker.
      const isBare = line.replace(/[\s>]/g, "") === marker;
      if (!isBare || !marker.startsWith(this.#fence)) return line + ending;
      this.#fence = undefined;
      return (isContainer ? "```" : line) + ending;
    }
    if (isContainer && rest.trim() !== "visualization") {
      // Other containers only style their text, so their own lines go.
      return /^(\w+(\{.*\})?)?\s*$/.test(rest) ? "" : line + ending;
    }
    this.#fence = marker;
    return (isContainer ? "```jsx" : line) + ending;
  }
}

export function renderText(
  content: string,
  references: Reference[],
): { text: string; citations: Citation[] } {
  const renderer = new Renderer();
  renderer.bibliography.learn(references);
  return { text: renderer.push(content) + renderer.end(), citations: renderer.bibliography.citations };
}
