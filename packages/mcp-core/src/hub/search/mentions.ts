interface Named {
  server: string;
  name: string;
}

export interface Mentions<Item> {
  /** Named beyond doubt: with their server, by the whole text, in quotes, or by a name that is no ordinary word. */
  exact: Item[];
  /** Their name is a word such as "search", which the text may hold by chance. */
  possible: Item[];
}

const ORDINARY_WORD = /^\p{L}[\p{Ll}\p{Lo}]*$|^\P{L}*$/u;
const NAME_GOES_BACK = /[\w-]$/;
const NAME_GOES_ON = /^\.?[\w-]/;

/** The items whose names stand in `text`, in any case. Those written as `server/name` come first. */
export function mentionsIn<Item extends Named>(text: string, items: readonly Item[]): Mentions<Item> {
  const folded = text.trim().toLowerCase();
  const found = items.filter(({ name }) => standsIn(folded, name));
  const withServer = found.filter(({ server, name }) => standsIn(folded, `${server}/${name}`));
  const isBeyondDoubt = ({ name }: Item): boolean =>
    !ORDINARY_WORD.test(name) ||
    folded === name.toLowerCase() ||
    ["`", '"', "'"].some((mark) => standsIn(folded, mark + name + mark));
  const exact = new Set([...withServer, ...found.filter(isBeyondDoubt)]);
  return { exact: [...exact], possible: found.filter((item) => !exact.has(item)) };
}

/** Whether `name` is there whole, and not as a part of a longer name. */
function standsIn(folded: string, name: string): boolean {
  const wanted = name.toLowerCase();
  if (!wanted) return false;
  for (let start = folded.indexOf(wanted); start >= 0; start = folded.indexOf(wanted, start + 1)) {
    const end = start + wanted.length;
    if (!NAME_GOES_BACK.test(folded.charAt(start - 1)) && !NAME_GOES_ON.test(folded.slice(end, end + 2))) {
      return true;
    }
  }
  return false;
}
