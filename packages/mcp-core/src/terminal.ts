import { stripVTControlCharacters } from "node:util";

const CONTROLS_AND_BIDI_OVERRIDES = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;
const [ESC, CSI] = ["\x1b", "\x9b"];
/** Node reads to the text's end for each sequence that is never closed, so it is given one at a time. */
const UP_TO_NEXT_SEQUENCE = new RegExp(String.raw`[${ESC}${CSI}][^${ESC}${CSI}]{0,2000}(?:${ESC}\\)?`, "g");

/** Makes someone else's text safe to print. Line feeds and tabs stay. */
export function stripControls(text: string): string {
  return text.replace(UP_TO_NEXT_SEQUENCE, stripVTControlCharacters).replace(CONTROLS_AND_BIDI_OVERRIDES, "");
}
