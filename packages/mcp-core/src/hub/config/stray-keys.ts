import { isContainer } from "../../json.ts";
import { didYouMean, inQuotes, nearMisses } from "../../suggest.ts";

/** Notes, and keys of other hosts that limit nothing. */
const HARMLESS =
  /^(?:[_$#/].*|description|comments?|notes?|id|tags|icon|version|gallery|dev|alwaysAllow|trust)$/;
/** Words that other hosts and people use for a limit: `disabledTools`, `requireApproval`, `readOnly`. */
const LIMITING =
  /^tools$|[ie][nx]clu|allow|deny|block|(?:white|black)list|enable|disable|active|approv|confirm|access|permi|restrict|operator|admin|read.?only|sandbox/i;

/** What other hosts call our keys. */
const OUR_KEYS = new Map(
  Object.entries({
    disabledTools: "exclude",
    excludeTools: "exclude",
    tools: "include",
    includeTools: "include",
    allowedTools: "include",
    enabled: "disabled",
    serverUrl: "url",
    httpUrl: "url",
  }),
);

export interface KnownKeys {
  all: readonly string[];
  /** Those whose loss could not let anyone do more than was meant. */
  minor: readonly string[];
}

/**
 * Describes each key that is not read. One that may be meant as a limit is an error, since ignoring
 * `exlude` would hand out the very tools that it names.
 */
export function findStrayKeys(
  object: object,
  known: KnownKeys,
  path: string,
): { errors: string[]; warnings: string[] } {
  const found = { errors: [] as string[], warnings: [] as string[] };
  for (const [key, value] of Object.entries(object)) {
    if (known.all.includes(key) || HARMLESS.test(key)) continue;
    const ours = known.all.find((name) => name === OUR_KEYS.get(key));
    const meant = ours ?? nearMisses(key, known.all, 1)[0];
    const isNeeded = meant !== undefined && !known.minor.includes(meant);
    const matters = (isNeeded || mayLimit(key, value)) && !limitsNothing(value, ours);
    const cure = ours
      ? adviceFor(ours)
      : didYouMean(key, known.all, inQuotes) || ` The keys are ${known.all.join(", ")}.`;
    found[matters ? "errors" : "warnings"].push(`${path}.${key}: unknown key.${cure}`);
  }
  return found;
}

/** Renaming `"enabled": false` would turn its meaning round. */
function adviceFor(ours: string): string {
  return ours === "disabled" ? ' Write "disabled": true to leave a server off.' : ` Write "${ours}" instead.`;
}

function limitsNothing(value: unknown, ours: string | undefined): boolean {
  if (!Array.isArray(value)) return ours === "disabled" && value === true;
  return value.length === 0 || (ours === "include" && value.includes("*"));
}

/** A list may name tools, and an object may hold a limit that was put in the wrong place. */
function mayLimit(key: string, value: unknown, depth = 0): boolean {
  if (LIMITING.test(key) || (depth === 0 && Array.isArray(value))) return true;
  if (depth === 2 || !isContainer(value)) return false;
  return Object.entries(value).some(([inner, child]) => mayLimit(inner, child, depth + 1));
}
