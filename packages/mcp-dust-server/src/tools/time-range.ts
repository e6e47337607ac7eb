import * as z from "zod";
import { CallError } from "../errors.ts";

const HOUR_MS = 3_600_000;
/** Dust's own letters, in which `m` is a month. */
const HOURS_IN: Record<string, number> = { h: 1, d: 24, w: 7 * 24, m: 30 * 24, y: 365 * 24 };
const AGE = /^(\d{1,5}) ?(h(?:ours?)?|d(?:ays?)?|w(?:eeks?)?|m(?:o|onths?)?|y(?:ears?)?)(?: ago)?$/;

const yearOrMonth = z.string().regex(/^20\d\d(?:-(?:0[1-9]|1[0-2]))?$/);
const inUtcOrWithZone = z.union([yearOrMonth, z.iso.date(), z.iso.datetime({ offset: true })]);
const withoutZone = z.iso.datetime({ local: true });

/** Reads the `after` and `before` of a search. An empty one sets no bound. */
export function readTimeRange(given: { after?: string; before?: string }): { after?: Date; before?: Date } {
  const after = readTime("after", given.after);
  const before = readTime("before", given.before);
  if (after && before && after >= before) {
    const problem = `Nothing is both after ${after.toJSON()} and before ${before.toJSON()}.`;
    throw new CallError("bad_argument", `${problem} \`after\` must be the earlier time, or the greater age.`);
  }
  return { after, before };
}

function readTime(name: string, given = ""): Date | undefined {
  const text = given.trim();
  if (!text) return undefined;
  const [, count, unit = ""] = AGE.exec(text.toLowerCase()) ?? [];
  const hours = HOURS_IN[unit.charAt(0)];
  // Dust's times start in 1970.
  if (hours) return new Date(Math.max(1, Date.now() - Number(count) * hours * HOUR_MS));
  const iso = text.replace(" ", "T");
  if (inUtcOrWithZone.safeParse(iso).success) return new Date(iso);
  if (withoutZone.safeParse(iso).success) return new Date(iso.replace(/Z?$/, "Z"));
  const cure = "Pass a date such as 2026-03-31, or an age such as 12h, 30d, 2w, 6m or 1y.";
  throw new CallError("bad_argument", `\`${name}\` cannot be ${JSON.stringify(text)}. ${cure}`);
}
