import { expect, it } from "vitest";
import { stripControls } from "../src/terminal.ts";

it.each([
  ["colours", "\x1b[1m\x1b[31ma\x1b[0m\tb\x9b2J\n", "a\tb\n"],
  ["a window title", "\x1b]0;title\x07a", "a"],
  ["a link", "\x1b]8;;https://example.com\x1b\\a\x1b]8;;\x1b\\", "a"],
  ["lone controls and overrides", "a\r\b\u202eb\x1b", "ab"],
])("strips %s", (_, text, expected) => {
  expect(stripControls(text)).toBe(expected);
});

it("gets through a text of sequences that are never closed", () => {
  expect(stripControls("\x1b]".repeat(200_000))).toBe("]".repeat(200_000));
}, 30_000);
