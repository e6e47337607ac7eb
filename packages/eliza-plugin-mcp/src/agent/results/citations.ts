const SOURCE_LINE = /^(?:[-*] )?\[(\d{1,6})\] +(\S.*)$/;
const HEADING = /^[#* ]{0,8}(?:sources?|references|citations)[:* ]{0,4}$/i;
const FENCE = /^\s{0,12}(`{3}`*|~{3}~*)([^`]*)$/;
const INDENTED_CODE = /^(?: {4}|\t)(?!\s*(?:[-*+]|\d+\.) )/;
const LINK = /https?:\/\/[^\s)>]+/g;
/** A code span, or a run of marks such as `[1][2]` that is no link and no value in JSON or an assignment. */
const SPAN_OR_MARKS =
  /(?<!`)(`{1,3})(?!`).{1,500}?(?<!`)\1(?!`)|(?<!": ?|= ?|[[\]])(?:\[\d{1,6}\]){1,50}(?![(\]])/g;
const MARK = /\[(\d+)\]/g;
/** A longer list is data, and would use up the numbers of the room. */
const MOST_SOURCES = 5000;

interface Line {
  text: string;
  isCode: boolean;
  /** Set if it has the form of an entry in a source list. */
  entry?: { number: number; source: string };
}

/** A list of sources, and the lines whose marks refer to it. */
interface Section {
  lines: Line[];
  list: Line[];
}

/** Asked of a mark that follows a word with no space between them. */
type IsIndex = (number: number) => boolean;

export interface Citations {
  /** One for each listed source. A source without a link has none, since its title need not be unique. */
  keys: (string | undefined)[];
  /** The text with `numbers`, one for each key, in place of its own, and the lines of its source lists. */
  renumber(numbers: readonly number[]): { text: string; sources: string[] };
}

/** Only a text that lists its sources has citations. In any other, `[1]` is data. */
export function citationsIn(text: string): Citations {
  const lines = /^(?:[-*] )?\[\d+\] /m.test(text) ? linesOf(text) : [];
  const sections = sectionsOf(lines);
  const listed = sections.flatMap(({ list }) => list);
  if (listed.length === 0 || listed.length > MOST_SOURCES) {
    return { keys: [], renumber: () => ({ text, sources: [] }) };
  }
  return {
    keys: listed.map(({ entry }) => (entry?.source.match(LINK) ? entry.source : undefined)),
    renumber(numbers) {
      const given = new Map(listed.map((line, index) => [line, numbers[index]]));
      const sources: string[] = [];
      const renumbered = sections.flatMap((section) => {
        const table = new Map(section.list.map((line) => [line.entry?.number, given.get(line)]));
        const swap = (_mark: string, number: string): string => `[${table.get(Number(number)) ?? number}]`;
        const prose = section.lines.filter((line) => !given.has(line));
        // `rows[1]` is an index if the text also has a `[1]` that stands apart. If not, it is how the text cites.
        const apart = numbersIn(prose, () => true);
        const isIndex: IsIndex = (number) => apart.has(number);
        return section.lines.map((line) => {
          if (!given.has(line)) return replaceMarks(line, isIndex, (marks) => marks.replace(MARK, swap));
          const entry = line.text.replace(/\[(\d+)\]/, swap);
          sources.push(entry.trimEnd());
          return entry;
        });
      });
      return { text: renumbered.join("\n"), sources };
    },
  };
}

/** The numbers that a reply cites. */
export function citedIn(reply: string): Set<number> {
  return numbersIn(linesOf(reply));
}

/** Adds the line of each source that `reply` cites, unless it gives that source already. */
export function appendSources(reply: string, sources: readonly string[]): string {
  const cited = citedIn(reply);
  const links = new Set(linksIn(reply));
  const missing = new Map<number, string>();
  for (const { text, entry } of linesOf(sources.join("\n"))) {
    if (!entry || !cited.has(entry.number)) continue;
    const link = linksIn(entry.source).at(-1);
    if (link ? !links.has(link) : !reply.includes(text)) missing.set(entry.number, text);
  }
  const added = [...missing].sort(([a], [b]) => a - b).map(([, line]) => line);
  return added.length > 0 ? `${reply}\n\n${added.join("\n")}` : reply;
}

function linksIn(text: string): string[] {
  return (text.match(LINK) ?? []).map((link) => link.replace(/[.,;:]$/, ""));
}

function linesOf(text: string): Line[] {
  const lines = text.split("\n");
  const fenced = fencedIn(lines);
  return lines.map((line, index) => {
    const isCode = fenced[index] === 1 || INDENTED_CODE.test(line);
    const [, number, source] = (!isCode && SOURCE_LINE.exec(line.trimEnd())) || [];
    return { text: line, isCode, entry: source ? { number: Number(number), source } : undefined };
  });
}

/**
 * 1 for each line of a code block. Unlike in Markdown, a fence without its partner fences nothing: a server's
 * page may start or end inside a block, and its source list comes after that.
 */
function fencedIn(lines: readonly string[]): Uint8Array {
  const fenced = new Uint8Array(lines.length);
  let open: { bar: string; index: number } | undefined;
  for (const [index, line] of lines.entries()) {
    const [, bar, language = ""] = FENCE.exec(line) ?? [];
    if (!bar || (open && !bar.startsWith(open.bar))) continue;
    if (open && language.trim() === "") {
      fenced.fill(1, open.index, index + 1);
      open = undefined;
    } else open = { bar, index };
  }
  return fenced;
}

/** A transcript has a list after each answer, and each of them counts from 1. */
function sectionsOf(lines: readonly Line[]): Section[] {
  const sections: Section[] = [];
  let current: Section = { lines: [], list: [] };
  let isListing = false;
  for (const line of lines) {
    if (isListing && !line.entry && line.text.trim() !== "") {
      isListing = false;
      if (current.list.length > 0) {
        sections.push(current);
        current = { lines: [], list: [] };
      }
    }
    current.lines.push(line);
    if (isListing && line.entry) current.list.push(line);
    else if (!line.isCode && HEADING.test(line.text.trimEnd())) isListing = true;
  }
  const last = sections.at(-1);
  if (current.list.length > 0) return [...sections, current];
  if (!last) return [{ lines: current.lines, list: listWithoutHeading(lines) }];
  last.lines = last.lines.concat(current.lines);
  return sections;
}

/** Logs start lines with `[1]` too. A list has a link on each line, and is cited or counts from 1. */
function listWithoutHeading(lines: readonly Line[]): Line[] {
  const list = lines.filter(({ entry }) => entry);
  const numbers = list.map(({ entry }) => entry?.number ?? 0);
  if (new Set(numbers).size < list.length || !list.every(({ text }) => text.match(LINK))) return [];
  const cited = numbersIn(lines.filter(({ entry }) => !entry));
  const isList =
    numbers.every((number, at) => number === at + 1) || numbers.some((number) => cited.has(number));
  return isList ? list : [];
}

function numbersIn(lines: readonly Line[], isIndex: IsIndex = () => false): Set<number> {
  const numbers = new Set<number>();
  for (const line of lines) {
    replaceMarks(line, isIndex, (marks) => {
      for (const [, number] of marks.matchAll(MARK)) numbers.add(Number(number));
      return marks;
    });
  }
  return numbers;
}

function replaceMarks(line: Line, isIndex: IsIndex, replace: (marks: string) => string): string {
  if (line.isCode) return line.text;
  return line.text.replace(SPAN_OR_MARKS, (found: string, ticks: string | undefined, at: number) => {
    const followsWord = /\w/.test(line.text[at - 1] ?? "");
    return ticks || (followsWord && isIndex(Number.parseInt(found.slice(1), 10))) ? found : replace(found);
  });
}
