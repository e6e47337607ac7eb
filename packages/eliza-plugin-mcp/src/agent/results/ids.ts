/** `conversation_id: c1`, `"taskId":"t1"` or `nextCursor=abc`. */
const ID = /\b(\w{0,40}(?:_id|Id|ID|[cC]ursor)|id)"?[:=] ?"?([^\s"'`,;&(){}[\]]{1,121})/g;
const LONGEST_ID = 120;
const MOST_IDS = 8;

/**
 * The last id of each name, as `name: value`. The rarest names come first, since they stand for the whole
 * result and not for one of its rows, and among those the latest.
 */
export function idsIn(text: string): string[] {
  const byName = new Map<string, { value: string; count: number; index: number }>();
  for (const { 1: name = "", 2: value = "", index } of text.matchAll(ID)) {
    if (value.length > LONGEST_ID || value === "null") continue;
    byName.set(name, { value, count: (byName.get(name)?.count ?? 0) + 1, index });
  }
  return [...byName]
    .sort(([, a], [, b]) => a.count - b.count || b.index - a.index)
    .slice(0, MOST_IDS)
    .map(([name, { value }]) => `${name}: ${value.replace(/\.$/, "")}`);
}
