import * as fc from "fast-check";
import { expect, test } from "vitest";
import { cutMiddle, digestPrompt, digestResource, digestToolResult } from "../../src/content/index.ts";

const bytes = Buffer.from(Array.from({ length: 3000 }, (_, at) => (at * 37) % 256));
const data = bytes.toString("base64");
const text = (value: string) => ({ type: "text" as const, text: value });
const image = { type: "image" as const, mimeType: "image/png", data };

test("every content type arrives, as text or as an attachment", () => {
  const content = [
    text("Hello"),
    image,
    { type: "audio" as const, mimeType: "audio/wav", data },
    { type: "resource_link" as const, name: "Plan", uri: "https://example.com/plan" },
    { type: "resource" as const, resource: { uri: "note://1", text: "A note" } },
    { type: "resource" as const, resource: { uri: "file://a", blob: data } },
  ];
  const digest = digestToolResult({ content }, 1000);
  expect(digest.text.split("\n")).toEqual([
    "Hello",
    "[image/png, 3000 bytes, attached to the reply]",
    "[audio/wav, 3000 bytes, attached to the reply]",
    "Link: Plan https://example.com/plan",
    "Resource note://1:",
    "A note",
    "Resource file://a:",
    "[application/octet-stream, 3000 bytes, attached to the reply]",
  ]);
  expect(digest.attachments.map((attachment) => bytes.equals(attachment.bytes))).toEqual([true, true, true]);
});

test.each([
  [[], { degrees: 21 }, '{"degrees":21}'],
  [[text('{ "degrees": 21 }')], { degrees: 21 }, '{ "degrees": 21 }'],
  [[text("It is 21 out")], { degrees: 21 }, 'It is 21 out\n{"degrees":21}'],
  [[text("A long answer.")], { answer: "A long answer.", id: "c1" }, 'A long answer.\n{"id":"c1"}'],
  [[image], { content: [image] }, "[image/png, 3000 bytes, attached to the reply]"],
])(
  "structuredContent adds only what the blocks leave unsaid (%#)",
  (content, structuredContent, expected) => {
    expect(digestToolResult({ content, structuredContent }, 1000).text).toBe(expected);
  },
);

test("base64 inside text is left out, and a signed link is not", () => {
  const link = `https://example.com/a?signature=${data.slice(0, 600)}`;
  const content = [text(`data:image/png;base64,${data.slice(0, 40)} ${data} ${link}`)];
  expect(digestToolResult({ content }, 9000).text).toBe(
    `data:image/png;base64,[40 characters of base64 left out] [4000 characters of base64 left out] ${link}`,
  );
});

test.each(["x", "aB3", "word ", ";base64,"])("megabytes of %j fit the budget", (unit) => {
  const { text: cut } = digestToolResult(
    { content: [text(`start ${unit.repeat(5e6 / unit.length)} end`)] },
    500,
  );
  expect(cut.length).toBeLessThanOrEqual(500);
  expect(cut).toMatch(/^start .*characters (cut|of base64).* end$/);
});

test("attachments beyond ten are named as left out", () => {
  const digest = digestToolResult({ content: Array(11).fill(image) }, 1000);
  expect(digest.attachments).toHaveLength(10);
  expect(digest.text).toContain("too many attachments");
});

test("resources and prompts are digested alike", () => {
  expect(digestResource({ contents: [{ uri: "a://b", text: "Body" }] }, 100).text).toBe(
    "Resource a://b:\nBody",
  );
  expect(digestPrompt({ messages: [{ role: "user", content: text("Hi") }] }, 100).text).toBe("user:\nHi");
});

test("a cut never exceeds its budget or splits a character", async () => {
  const property = fc.property(
    fc.string({ unit: "grapheme", maxLength: 200, size: "max" }),
    fc.nat(300),
    (value, budget) => {
      const cut = cutMiddle(value, budget);
      expect(cut.length).toBeLessThanOrEqual(budget);
      expect(cut.isWellFormed()).toBe(true);
      expect(cut === value).toBe(value.length <= budget);
    },
  );
  await fc.assert(property, { seed: 6 });
});

test("a citation with a short title is not said twice", () => {
  const said = "[1] Roadmap: https://example.com/roadmap";
  const structuredContent = { citations: [{ title: "Roadmap", url: "https://example.com/roadmap" }] };
  expect(digestToolResult({ content: [text(said)], structuredContent }, 1000).text).toBe(said);
});

test.each([500, 12_000])("a cut to %i keeps the result's ids, before those of its rows", (budget) => {
  const rows = Array.from({ length: 3000 }, (_, at) => ({ id: `row-${at}` }));
  const content = [text(`${"word ".repeat(4000)}\nPass conversation_id: c-42.`)];
  const cut = digestToolResult({ content, structuredContent: { nextCursor: "p2==", rows } }, budget).text;
  expect(cut).toMatch(/\nnextCursor: p2==\nconversation_id: c-42$/);
  expect(cut.length).toBeLessThanOrEqual(budget);
});
