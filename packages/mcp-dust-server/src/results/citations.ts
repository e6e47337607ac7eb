import type { Citation } from "@dustbridge/dust-client";
import { oneLine } from "./text.ts";

export function listCitations(citations: readonly Citation[]): string | undefined {
  const lines = citations.map(({ title, url }, index) =>
    [`[${index + 1}]`, oneLine(title, 300), url && `(${oneLine(url, Infinity)})`].filter(Boolean).join(" "),
  );
  return lines.length > 0 ? `Sources:\n${lines.join("\n")}` : undefined;
}
