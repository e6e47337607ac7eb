import { type Referents, renderDirective, renderImage } from "./directives.ts";

/** No directive, code span or fence line is longer. The bound keeps rendering linear. */
export const LOOKAHEAD = 2_000;

type Token = [source: string, text: string];

const OPENER = /`+|\\|!(?=\[|$)| ?:+| $/g;
const ESCAPE = /^\\[\\`:!]/;
const CODE_SPAN = /^(`+)(?!`).*?(?<!`)\1(?!`)/s;
const IMAGE = /^!\[([^\]]*)\]\((?:<([^>]*)>|((?:[^()\s]|\([^()\s]*\))+))(?: +"[^"]*")?\)/;
const IMAGE_SO_FAR = /^!(?:\[[^\]]*(?:\](?:\(.*)?)?)?$/s;
const DIRECTIVE = /^( ?)(::?\w+)(?:\[([^\]]*)\])?(?:\{((?:[^}"]|"[^"]*")*)\})?/;
const DIRECTIVE_SO_FAR = /^ ?(?::+\w*(?:\[[^\]]*\]?)?(?:\{(?:[^}"]|"[^"]*(?:"|$))*\}?)?)?$/;

/**
 * Renders the directives and Dust's images in one line, outside its code spans. While the line is still
 * growing, whatever more text could change is held back. `before` is the last character rendered on the line.
 */
export function renderInline(
  line: string,
  { isGrowing, before }: { isGrowing: boolean; before: string },
  referents: Referents,
): { rendered: string; held: string } {
  let rendered = "";
  let last = before;
  let position = 0;
  const openers = new RegExp(OPENER);
  for (let found = openers.exec(line); found; found = openers.exec(line)) {
    const { 0: opener, index } = found;
    const plain = line.slice(position, index);
    rendered += plain;
    last = plain.at(-1) ?? last;
    const ahead = line.slice(index, index + LOOKAHEAD);
    if (isGrowing && ahead.length < LOOKAHEAD && isUndecided(ahead)) return { rendered, held: ahead };
    const [source, text] = readToken(ahead, last, referents) ?? [opener, opener];
    rendered += text;
    last = text.at(-1) ?? last;
    position = index + source.length;
    openers.lastIndex = position;
  }
  return { rendered: rendered + line.slice(position), held: "" };
}

function isUndecided(ahead: string): boolean {
  if (ahead.startsWith("`")) return (CODE_SPAN.exec(ahead)?.[0] ?? ahead) === ahead;
  if (ahead.startsWith("!")) return IMAGE_SO_FAR.test(ahead) && !IMAGE.test(ahead);
  return ahead === "\\" || DIRECTIVE_SO_FAR.test(ahead);
}

function readToken(ahead: string, before: string, referents: Referents): Token | undefined {
  const literal = (ESCAPE.exec(ahead) ?? CODE_SPAN.exec(ahead))?.[0];
  if (literal) return [literal, literal];
  return ahead.startsWith("!") ? readImage(ahead, referents) : readDirective(ahead, before, referents);
}

function readImage(ahead: string, referents: Referents): Token | undefined {
  const [source, alt = "", bracketed, address = ""] = IMAGE.exec(ahead) ?? [];
  const text = source && renderImage(alt, bracketed ?? address, referents);
  return source && text ? [source, text] : undefined;
}

function readDirective(ahead: string, before: string, referents: Referents): Token | undefined {
  const [source, space = "", name = "", label, attributes] = DIRECTIVE.exec(ahead) ?? [];
  const followsWord = !space && /\w/.test(before);
  const text = source && renderDirective({ name, label, attributes, followsWord }, referents);
  if (source === undefined || text === undefined) return undefined;
  // Markdown would read `[1](2024)` as a link.
  const gap = text.endsWith("]") && ahead[source.length] === "(" ? " " : "";
  // A directive that vanishes takes the space before it along.
  return [source, text && space + text + gap];
}
