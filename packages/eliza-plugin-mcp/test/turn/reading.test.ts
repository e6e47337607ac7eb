import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readVerdict } from "../../src/approvals/verdict.ts";
import { quote, showJson } from "../../src/prompt/quoting.ts";
import { signatureOf } from "../../src/prompts/signature.ts";
import { findTags, parseTag } from "../../src/turn/tag.ts";

const pieces = [
  "<mcp>{",
  "</mcp>",
  "</response>",
  "```",
  ",}",
  ",]",
  '"',
  "\\",
  "&amp;",
  "{{",
  "name1}}",
  "\n",
  "\u202e",
];
const awkward = fc
  .array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: "binary" })))
  .map((parts) => parts.join(""));

describe("for any text", () => {
  const holds = (check: (text: string) => void) =>
    fc.assert(fc.property(awkward, check), { seed: 6, numRuns: 500 });

  test("a tag gives it back exactly", async () => {
    await holds((text) => {
      const tags = findTags(
        `Next:\n<mcp>\`\`\`json\n{"text":${JSON.stringify(text)},}\n\`\`\`</mcp> and so on`,
      );
      expect(tags.map(parseTag)).toEqual([{ value: { text } }]);
    });
  });

  test("its quoted form decodes to it, and holds nothing that the host acts on", async () => {
    await holds((text) => {
      expect(JSON.parse(quote(text))).toBe(text);
      expect(quote(text)).not.toMatch(/<\/?[a-z]|&amp;|\{\{|\n/);
    });
  });

  test("its shown form decodes to it, and holds nothing invisible", async () => {
    await holds((text) => {
      expect(JSON.parse(showJson(text))).toBe(text);
      expect(showJson(text)).not.toMatch(/[\p{C}`]/u);
    });
  });
});

test("a mention of the tag in prose is no tag, and an unclosed one still counts", () => {
  expect(findTags("Use the <mcp> tag.")).toEqual([]);
  expect(findTags('<mcp>{"a":1}</mcp><MCP> [2]')).toEqual(['{"a":1}', "[2]"]);
});

test.each([
  ["yes", ["Yes", " YES!! ", "y", "**yes**", "yes please", "Yes, go ahead", "ｙｅｓ", "好的。"]],
  ["no", ["No.", "no thanks", "No, don't", "nope"]],
  ["always", ["Always", "yes, always"]],
  [
    undefined,
    ["yes?", "yes no", "yes, but only one", "yesterday", "not ok", "he said yes", "no problem", "", "please"],
  ],
])("reads as %s", (verdict, texts) => {
  for (const text of texts) expect([text, readVerdict(text)]).toEqual([text, verdict]);
});

describe("a signature", () => {
  const object = (properties: object, more = {}) => ({ type: "object", properties, ...more });

  test.each([
    [{ type: "object" }, "()"],
    [object({ a: { type: "string" }, b: { enum: ["x", 1] } }, { required: ["a"] }), '(a: string, b?: "x"|1)'],
    [
      object({ a: { type: "array", items: object({ b: { type: ["number", "null"] } }) } }),
      "(a?: {b?: number|null}[])",
    ],
    [object({ a: { type: "array", items: { enum: ["x", "y"] } } }), '(a?: ("x"|"y")[])'],
    [object({ "a b": { prefixItems: [{ const: 1 }, true], type: "array" } }), '("a b"?: [1, any])'],
    [object({ a: { type: "object", additionalProperties: { type: "string" } } }), "(a?: {[key]: string})"],
    [{ type: "object", oneOf: [object({ a: {} }), object({ b: {} })] }, "({a?: any}|{b?: any})"],
    [
      object(
        { tree: { $ref: "#/$defs/Node" } },
        { $defs: { Node: object({ kids: { items: { $ref: "#/$defs/Node" } } }) } },
      ),
      "(tree?: Node) where Node = {kids?: Node[]}",
    ],
  ])("of %j", (schema, expected) => {
    expect(signatureOf(schema, 0)).toBe(expected);
  });

  test("in full has descriptions, bounds and defaults", () => {
    const days = {
      type: "integer",
      description: "How\nmany",
      minimum: 1,
      maximum: Number.MAX_SAFE_INTEGER,
      default: 3,
    };
    expect(signatureOf(object({ days }), 100)).toBe(
      '(days?: integer /* "How many", minimum 1, default 3 */)',
    );
  });

  test("in brief still says what a number counts", () => {
    const fields = {
      amount: { type: "integer", description: "In cents" },
      note: { type: "string", description: "Any" },
    };
    expect(signatureOf(object(fields), 0)).toBe('(amount?: integer /* "In cents" */, note?: string)');
  });

  test("can be written for any JSON", async () => {
    const keys = fc.constantFrom("type", "properties", "items", "anyOf", "allOf", "$ref", "enum", "required");
    const { schema } = fc.letrec((tie) => ({
      schema: fc.dictionary(
        keys,
        fc.oneof({ maxDepth: 4 }, fc.jsonValue(), fc.constantFrom("#", "#/items", "object"), tie("schema")),
      ),
    }));
    await fc.assert(
      fc.property(schema, (value) => void expect(signatureOf(value as object, 50)).toMatch(/^\(/)),
      { seed: 6, numRuns: 500 },
    );
  });
});
