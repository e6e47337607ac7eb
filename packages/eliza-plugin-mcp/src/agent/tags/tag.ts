import { messageOf } from "@dustbridge/mcp-core/errors";
import { parseExactJson } from "@dustbridge/mcp-core/json";

/** The closing quote is optional, so that an unfinished string is passed over once and not many times. */
const STRING = /"[^"\\]*(?:\\[\s\S][^"\\]*)*"?/.source;
const OPENING = /<mcp>(?=\s*(?:json\s*)?[[{`])/gi;
const OPENING_OR_CODE_MARK = new RegExp(`${OPENING.source}|\`+|~{3,}|\\n`, "gi");
const STRING_OR_CLOSING = new RegExp(`${STRING}|</mcp>`, "gi");
const STRING_OR_LITTER = new RegExp(`${STRING}|^json|\`{3,}\\w*|,(?=\\s*[}\\]])`, "g");

/** What stands in each `<mcp>` tag of a text. A tag inside a JSON string is only text. */
export function findTags(text: string): string[] {
  return scan(text, OPENING);
}

/** Leaves out the examples: tags in a code fence or in inline code. */
export function findTagsOutsideCode(text: string): string[] {
  return scan(text, OPENING_OR_CODE_MARK);
}

function scan(text: string, tokens: RegExp): string[] {
  const bodies: string[] = [];
  let end = 0;
  let codeMark = "";
  for (const { 0: token, index } of text.matchAll(tokens)) {
    if (index < end) continue;
    if (codeMark) {
      if (endsCode(codeMark, token)) codeMark = "";
    } else if (token.startsWith("<")) {
      const start = index + token.length;
      end = closingAfter(text, start);
      bodies.push(text.slice(start, end).trim());
    } else if (token !== "\n") codeMark = token;
  }
  return bodies;
}

/** Inline code also ends with its line, so that a stray backtick hides nothing further on. */
function endsCode(mark: string, token: string): boolean {
  return mark.length >= 3 ? token.startsWith(mark) : token === mark || token === "\n";
}

function closingAfter(answer: string, start: number): number {
  for (const token of answer.slice(start).matchAll(STRING_OR_CLOSING)) {
    if (token[0].startsWith("<")) return start + token.index;
  }
  return answer.length;
}

/** Forgives code fences and their label, trailing commas and raw line breaks in strings, but nothing that could alter a value. */
export function parseTag(body: string): { value: unknown } | { problem: string } {
  const json = body.replace(STRING_OR_LITTER, (token) =>
    token.startsWith('"') ? token.replace(/[\n\r\t]/g, (raw) => JSON.stringify(raw).slice(1, -1)) : "",
  );
  try {
    return { value: parseExactJson(json) };
  } catch (error) {
    return { problem: `The tag's JSON cannot be read: ${messageOf(error)}` };
  }
}
