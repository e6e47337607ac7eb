import type { DocumentInfo, SourceFailure } from "@dustbridge/dust-client";
import { sizeOf, takeWithin } from "./size.ts";
import { oneLine, titleWithin } from "./text.ts";

const LONGEST_URL = 2_000;

/** A link that is cut short leads nowhere, so an overlong one is left out. */
export function titleAndLink(
  { title, url }: DocumentInfo,
  pageSize: number,
): { title: string; url?: string } {
  const hasRoom = url && sizeOf(url) <= Math.min(LONGEST_URL, pageSize / 4);
  return { title: titleWithin(title, pageSize), url: hasRoom ? url : undefined };
}

/** Says what a result leaves out, so that a gap is not read as "there is nothing". */
export function warnOfFailures(failed: SourceFailure[], pageSize: number): string | undefined {
  const reasons = failed.map(({ name, message }) => oneLine(`${name}: ${message}`, 300));
  if (reasons.length === 0) return undefined;
  return `Incomplete: ${failed.length} could not be read.\n${takeWithin(reasons, pageSize / 6).join("\n")}`;
}
