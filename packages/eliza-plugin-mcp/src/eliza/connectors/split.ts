import { wholeCharacterBefore } from "@dustbridge/mcp-core/text";

const FENCE = /^(`{3,20})\w{0,20}$/;
const EMPTY_BLOCK = /^(`{3,})\w*\n\1$/;
/** Room for closing a code block at the end of a part and opening it again in the next. */
const FENCE_ROOM = 64;

/** A line, or as much of one as fits a message, with the fence that is open before and after it. */
interface Piece {
  text: string;
  before: string | undefined;
  after: string | undefined;
  closesBlock: boolean;
}

/** Splits between lines where it can. Nothing is lost, and each part of a code block has its own fence. */
export function splitMessage(text: string, limit: number): string[] {
  if (text.length <= limit) return [text];
  const room = limit - FENCE_ROOM;
  const parts: Piece[][] = [];
  let length = Infinity;
  for (const piece of piecesIn(text, room)) {
    if (length + piece.text.length > room && !piece.closesBlock) {
      parts.push([]);
      length = 0;
    }
    parts.at(-1)?.push(piece);
    length += piece.text.length + 1;
  }
  return parts.map(fenced).filter((part) => part.trim() && !EMPTY_BLOCK.test(part));
}

/** Adds a warning after each code block that is wider than `width`. The block itself stays exact, and can be copied. */
export function markWideCode(text: string, width: number): string {
  return text.replace(/^```\n[^`]*\n```$/gm, (block) =>
    block.split("\n").some(({ length }) => length > width)
      ? `${block}\n**There is more to the right: scroll the block above to read it all.**`
      : block,
  );
}

function piecesIn(text: string, room: number): Piece[] {
  let block: string | undefined;
  return text.split("\n").flatMap((line) => {
    const before = block;
    const closesBlock = before !== undefined && line === barOf(before);
    block = closesBlock ? undefined : (before ?? FENCE.exec(line)?.[0]);
    return cut(line, room, before === undefined).map((text) => ({ text, before, after: block, closesBlock }));
  });
}

function fenced(part: readonly Piece[]): string {
  const [before, after] = [part[0]?.before, part.at(-1)?.after];
  return [before ?? [], part.map(({ text }) => text), after ? barOf(after) : []].flat().join("\n");
}

function barOf(opening: string): string {
  return opening.replace(/\w+$/, "");
}

/** Prose breaks after a space, so that no link is cut. */
function cut(line: string, room: number, isProse: boolean): string[] {
  const pieces: string[] = [];
  let from = 0;
  while (line.length - from > room) {
    const afterSpace = isProse ? line.slice(from, from + room).lastIndexOf(" ") + 1 : 0;
    const end = afterSpace > 0 ? from + afterSpace : wholeCharacterBefore(line, from + room);
    pieces.push(line.slice(from, end));
    from = end;
  }
  return [...pieces, line.slice(from)];
}
