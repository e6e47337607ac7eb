import type { DocumentInfo, SourceFailure } from "@dustbridge/dust-client";
import { takeWithin } from "./size.ts";
import { oneLine } from "./text.ts";

const LONGEST_URL = 2_000;

/** A link that is cut short leads nowhere, so an overlong one is left out. */
export function titleAndLink({ title, url }: DocumentInfo): { title: string; url?: string } {
  return { title: oneLine(title, 300), url: url && url.length <= LONGEST_URL ? url : undefined };
}

/** Says what a result leaves out, so that a gap is not read as "there is nothing". */
export function warnOfFailures(failed: SourceFailure[], pageSize: number): string | undefined {
  const reasons = failed.map(({ name, message }) => oneLine(`${name}: ${message}`, 300));
  if (reasons.length === 0) return undefined;
  return `Incomplete: ${failed.length} could not be read.\n${takeWithin(reasons, pageSize / 6).join("\n")}`;
}
