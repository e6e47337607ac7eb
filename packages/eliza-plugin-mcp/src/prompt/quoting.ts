import { clip, collapseSpace, escapeInvisible, escapeUnits } from "@dustbridge/mcp-core/text";

/** The first character of a tag, an XML entity or a template, and line separators. */
const ACTIVE_IN_ELIZA = /<(?=[/a-z])|&(?=[a-z]{2,4};)|\{(?=\{)|(?<=\{)\{(?=\w+\}\})|[\u2028\u2029]/gi;

/**
 * JSON on one line that Eliza's templates and XML parser leave alone. It decodes to `value`, so a
 * model that copies from it passes the text on unchanged.
 */
export function quote(value: unknown): string {
  return JSON.stringify(value).replace(ACTIVE_IN_ELIZA, escapeUnits);
}

/** A name as it is when that is unmistakable, and quoted otherwise. */
export function quoteName(name: string): string {
  return /^[\p{L}\p{N}_.$@-]+$/u.test(name) ? name : quote(name);
}

/** `server/name`, with each part quoted if it needs to be. */
export function quoteLabel(server: string, name: string): string {
  return `${quoteName(server)}/${quoteName(name)}`;
}

/** A description on one line, shortened to `limit` characters. */
export function quoteBrief(text: string, limit: number): string {
  return quote(clip(collapseSpace(text.slice(0, 4 * limit)), limit));
}

/** JSON for a person to judge, in which every character can be seen and none starts a chat's code span. */
export function showJson(value: unknown): string {
  return escapeInvisible(JSON.stringify(value, null, 2)).replaceAll("`", escapeUnits);
}

/** A fence that nothing in `text` can close. */
export function fence(text: string): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
  const bar = "`".repeat(longestRun + 1);
  return `${bar}\n${text}\n${bar}`;
}
