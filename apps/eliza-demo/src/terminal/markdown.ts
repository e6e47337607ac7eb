import { styleText } from "node:util";
import { stripControls } from "@dustbridge/mcp-core/terminal";
import { render } from "markdansi";
import { lexer, type MarkedToken } from "marked";
import wrapAnsi from "wrap-ansi";

const BAR = "│ ";
/** The renderer would turn `&#27;` into a real escape character. A word joiner keeps it as text. */
const INERT_REFERENCE = "&\u2060#";

/** Safe for anyone's text: the only control characters in the result are this function's own styles. */
export function renderMarkdown(markdown: string, width: number): string {
  const text = stripControls(markdown);
  try {
    // One block at a time, because the renderer leaves no line between paragraphs.
    const blocks = (lexer(text) as MarkedToken[]).filter(({ type }) => type !== "space");
    return blocks.map((block) => renderBlock(block, width)).join("\n\n");
  } catch {
    // Quotes or lists nested by the thousand overflow the parser's stack.
    return text;
  }
}

function renderBlock(block: MarkedToken, width: number): string {
  switch (block.type) {
    // Approvals come in these, so nothing in them may be reworded, merged or dropped.
    case "code":
      return renderCode(block.text, width - BAR.length);
    case "html":
      return block.raw.trimEnd();
    // In a chat, a line break is meant: it is what keeps each source on a line of its own.
    case "paragraph":
      return renderProse(block.raw.trimEnd().replaceAll("\n", "  \n"), width);
    default:
      return renderProse(block.raw, width);
  }
}

/** A long line goes on at its own indent. */
function renderCode(code: string, width: number): string {
  const rows = code.split("\n").flatMap((line) => {
    const indent = line.slice(0, Math.min(line.length - line.trimStart().length, width / 2));
    const wrapped = wrapAnsi(line, width - indent.length, { hard: true });
    return wrapped.split("\n").map((row) => indent + row);
  });
  return rows.map((row) => styleText("dim", BAR) + row).join("\n");
}

function renderProse(markdown: string, width: number): string {
  // The renderer drops images; as links, their addresses stay.
  const source = markdown.replaceAll("&#", INERT_REFERENCE).replace(/(^|\s)!\[/g, "$1[");
  // `styleText` leaves text as it is where colours are off, and the renderer should do the same.
  const color = styleText("bold", "?") !== "?";
  // Every address is written out, so that no link can pass for another.
  return render(source, { width, color, hyperlinks: false, tableTruncate: false })
    .replace(/^\n+|\n$/g, "")
    .trimEnd();
}
