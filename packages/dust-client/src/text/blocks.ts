/** A chart is Dust's `:::visualization` block, which holds code as a fence does. */
export type LineKind = "prose" | "code" | "chart_start" | "chart_end";

/** A block quote, or a list item by the indent of its content. */
type Container = ">" | number;

/** Marks past this depth are read as text, which keeps the work on each line small. */
const DEEPEST = 40;

const QUOTE = /^ {0,3}> ?/;
const LIST_ITEM = /^( {0,3}(?:[-*+]|\d{1,9}[.)]))(?: {1,4}(?=\S)| |$)/;
/** Inside a paragraph, such a line is a part of it and starts no list. */
const NO_LIST_IN_PARAGRAPH = /^ *(?:(?!1[.)])\d|\S+ *$)/;
const RULE = /^ {0,3}([-*_])(?: *\1){2,} *$/;
const HEADING = /^ {0,3}#{1,6}(?: |$)/;
const UNDERLINE = /^ {0,3}(?:=+|-+) *$/;
const FENCE_START = /^ {0,3}(?:(`{3,})[^`]*|(~{3,}).*|(:{3,})visualization *)$/s;
const FENCE_END = /^ {0,3}(`+|~+|:+) *$/;
const UNDECIDED = /^[\s>*+\-\d.)#=_]*(?:[`~:]{0,2}$|```|~~~|:::)/;

/** Whether the rest of a line that starts like this could change its kind. */
export function isKindUndecided(start: string): boolean {
  return UNDECIDED.test(start);
}

/**
 * Tells code from prose by CommonMark's rules, one line at a time, which Markdown libraries cannot do. Four
 * spaces make code only beyond the indent of the lists that the line is in.
 */
export class Blocks {
  #containers: Container[] = [];
  #fence: string | undefined;
  #inParagraph = false;

  read(line: string): LineKind {
    const { inner, depth } = this.#continue(expandTabs(line.replace(/\r$/, "")));
    const isInAll = depth === this.#containers.length;
    if (this.#fence && isInAll) return this.#readFenced(inner, this.#fence);

    const { rest, opened } = openContainers(inner, this.#inParagraph && isInAll, DEEPEST - depth);
    const mayContinue = this.#inParagraph && opened.length === 0;
    const isIndented = rest.startsWith("    ") && !mayContinue;
    this.#fence = FENCE_START.exec(rest)?.slice(1).join("");
    const isHeading = HEADING.test(rest) || (mayContinue && isInAll && UNDERLINE.test(rest));
    this.#inParagraph = /\S/.test(rest) && !(isIndented || this.#fence || isHeading || RULE.test(rest));
    // A paragraph goes on inside its containers even on a line that leaves out their marks.
    if (!(mayContinue && this.#inParagraph))
      this.#containers = [...this.#containers.slice(0, depth), ...opened];

    if (this.#fence?.startsWith(":")) return "chart_start";
    return this.#fence || isIndented ? "code" : "prose";
  }

  /** Takes off the marks of as many open containers as the line continues. */
  #continue(line: string): { inner: string; depth: number } {
    let inner = line;
    let depth = 0;
    for (const container of this.#containers) {
      const width = container === ">" ? QUOTE.exec(inner)?.[0].length : container;
      if (width === undefined || (container !== ">" && /\S/.test(inner.slice(0, width)))) break;
      inner = inner.slice(width);
      depth++;
    }
    return { inner, depth };
  }

  #readFenced(line: string, fence: string): LineKind {
    if (!FENCE_END.exec(line)?.[1]?.startsWith(fence)) return "code";
    this.#fence = undefined;
    return fence.startsWith(":") ? "chart_end" : "code";
  }
}

function openContainers(
  line: string,
  inParagraph: boolean,
  most: number,
): { rest: string; opened: Container[] } {
  const opened: Container[] = [];
  let rest = line;
  while (opened.length < most && !RULE.test(rest)) {
    const quote = QUOTE.exec(rest)?.[0];
    const mayBeItem = !(inParagraph && opened.length === 0 && NO_LIST_IN_PARAGRAPH.test(rest));
    const [item, marker = ""] = (mayBeItem && LIST_ITEM.exec(rest)) || [];
    const mark = quote ?? item;
    if (mark === undefined) break;
    opened.push(quote ? ">" : Math.max(mark.length, marker.length + 1));
    rest = rest.slice(mark.length);
  }
  return { rest, opened };
}

function expandTabs(line: string): string {
  return line.split("\t").reduce((left, right) => left + " ".repeat(4 - (left.length % 4)) + right);
}
