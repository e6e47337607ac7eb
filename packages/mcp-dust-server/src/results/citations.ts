import type { Citation } from "@dustbridge/dust-client";
import { oneLine } from "./text.ts";

/** It has a `number` only where that is not its place in the list. */
export type ListedCitation = Citation & { number?: number };

export function listCitations(citations: readonly ListedCitation[]): string | undefined {
  const lines = citations.map(({ number, title, url }, index) =>
    [`[${number ?? index + 1}]`, oneLine(title, 300), url && `(${oneLine(url, Infinity)})`]
      .filter(Boolean)
      .join(" "),
  );
  return lines.length > 0 ? `Sources:\n${lines.join("\n")}` : undefined;
}

/** The sources whose marks are in a part of an answer, under the numbers that they have in the whole. */
export function citedIn(part: string, citations: readonly Citation[]): ListedCitation[] {
  const numbers = new Set(Array.from(part.matchAll(/\[(\d+)\]/g), ([, digits]) => Number(digits)));
  return [...numbers]
    .filter((number) => citations[number - 1])
    .sort((a, b) => a - b)
    .map((number, index) => ({
      ...(number !== index + 1 && { number }),
      ...(citations[number - 1] as Citation),
    }));
}
