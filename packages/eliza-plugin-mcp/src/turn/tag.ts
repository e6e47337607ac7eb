import { messageOf } from "@dustbridge/mcp-core/errors";

/** The closing quote is optional, so that an unfinished string is passed over once and not many times. */
const STRING = /"[^"\\]*(?:\\[\s\S][^"\\]*)*"?/.source;
const OPENING = /<mcp>(?=\s*(?:json\s*)?[[{`])/gi;
const STRING_OR_CLOSING = new RegExp(`${STRING}|</mcp>`, "gi");
const STRING_OR_LITTER = new RegExp(`${STRING}|^json|\`{3,}\\w*|,(?=\\s*[}\\]])`, "g");

/** What stands in each `<mcp>` tag of a model's answer. A tag inside a JSON string is only text. */
export function findTags(answer: string): string[] {
  const bodies: string[] = [];
  let end = 0;
  for (const opening of answer.matchAll(OPENING)) {
    if (opening.index < end) continue;
    const start = opening.index + opening[0].length;
    end = closingAfter(answer, start);
    bodies.push(answer.slice(start, end).trim());
  }
  return bodies;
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
    return { value: JSON.parse(json, refuseRoundedNumbers) };
  } catch (error) {
    return { problem: `The tag's JSON cannot be read: ${messageOf(error)}` };
  }
}

function refuseRoundedNumbers(key: string, value: unknown, context?: { source?: string }): unknown {
  const source = context?.source ?? "";
  if (typeof value !== "number") return value;
  if (!Number.isFinite(value) || (/^-?\d{16,}$/.test(source) && !Number.isSafeInteger(value))) {
    throw new Error(`"${key}" is too large a number to send exactly. Write it as a string.`);
  }
  return value;
}
