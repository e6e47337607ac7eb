import { stripVTControlCharacters } from "node:util";

const CONTROLS_AND_BIDI_OVERRIDES = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Makes someone else's text safe to print. Line feeds and tabs stay. */
export function stripControls(text: string): string {
  return stripVTControlCharacters(text).replace(CONTROLS_AND_BIDI_OVERRIDES, "");
}
