import { DustError } from "../errors.ts";

/** A template tag that encodes each value as one path segment. */
export function path(parts: TemplateStringsArray, ...ids: string[]): string {
  return String.raw({ raw: parts }, ...ids.map(encodeSegment));
}

function encodeSegment(id: string): string {
  // URLs resolve `.` and `..` even when they are percent-encoded.
  if (typeof id !== "string" || /^\.{0,2}$/.test(id) || !id.isWellFormed()) {
    const message = `${JSON.stringify(id)} is not a valid id. Pass one that Dust returned.`;
    throw new DustError("invalid_request", message);
  }
  return encodeURIComponent(id);
}
