import type { Bibliography } from "./citations.ts";
import { renderDirective } from "./directives.ts";

/** No directive, code span or fence line is longer. The bound keeps rendering linear. */
export const LOOKAHEAD = 2_000;

const OPENER = /`+| ?:(?=[a-z]|$)| $/gi;
const CODE_SPAN = /^(`+)(?!`).*?(?<!`)\1(?!`)/s;
const DIRECTIVE = /^( ?):(\w+)(?:\[([^\]]*)\])?(?:\{((?:[^}"]|"[^"]*")*)\})?/;
const DIRECTIVE_SO_FAR = /^ ?(?::\w*(?:\[[^\]]*\]?)?(?:\{(?:[^}"]|"[^"]*(?:"|$))*\}?)?)?$/;

/**
 * Renders the directives in one line, outside its code spans. While the line is still growing, whatever
 * more text could change is held back.
 */
export function renderInline(
  line: string,
  isGrowing: boolean,
  bibliography: Bibliography,
): { rendered: string; held: string } {
  let rendered = "";
  let position = 0;
  for (const { 0: opener, index } of line.matchAll(OPENER)) {
    if (index < position) continue;
    rendered += line.slice(position, index);
    const ahead = line.slice(index, index + LOOKAHEAD);
    if (isGrowing && ahead.length < LOOKAHEAD && isUndecided(ahead)) return { rendered, held: ahead };
    const [source, text] = readToken(ahead, bibliography) ?? [opener, opener];
    rendered += text;
    position = index + source.length;
  }
  return { rendered: rendered + line.slice(position), held: "" };
}

function isUndecided(ahead: string): boolean {
  if (!ahead.startsWith("`")) return DIRECTIVE_SO_FAR.test(ahead);
  return (CODE_SPAN.exec(ahead)?.[0] ?? ahead) === ahead;
}

function readToken(ahead: string, bibliography: Bibliography): [source: string, text: string] | undefined {
  const span = CODE_SPAN.exec(ahead)?.[0];
  if (span) return [span, span];
  const [source, space = "", name = "", label, attributes] = DIRECTIVE.exec(ahead) ?? [];
  const text = source && renderDirective({ name, label, attributes }, bibliography);
  if (source === undefined || text === undefined) return undefined;
  // Markdown would read `[1](2024)` as a link.
  const gap = text.endsWith("]") && ahead[source.length] === "(" ? " " : "";
  // A directive that vanishes takes the space before it along.
  return [source, text && space + text + gap];
}
