import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { signatureOf } from "../../src/prompt/listing/signature.ts";

const brief = { descriptionLimit: 0, enumLimit: 100 };
const full = { descriptionLimit: 100, enumLimit: 100 };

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
    expect(signatureOf(schema, brief)).toBe(expected);
  });

  test("in full has descriptions, bounds and defaults", () => {
    const days = {
      type: "integer",
      description: "How\nmany",
      minimum: 1,
      maximum: Number.MAX_SAFE_INTEGER,
      default: 3,
    };
    expect(signatureOf(object({ days }), full)).toBe(
      '(days?: integer /* "How many", minimum 1, default 3 */)',
    );
  });

  test("in brief still says what a number counts", () => {
    const fields = {
      amount: { type: "integer", description: "In cents" },
      note: { type: "string", description: "Any" },
    };
    expect(signatureOf(object(fields), brief)).toBe('(amount?: integer /* "In cents" */, note?: string)');
  });

  test("counts the values of an enum that do not fit", () => {
    const schema = object({ zone: { enum: ["aa", "bb", "cc", "dd"] } });
    expect(signatureOf(schema, { ...brief, enumLimit: 10 })).toBe('(zone?: "aa"|"bb"|…2 more)');
  });

  test("takes a parameter with a default for optional", () => {
    const schema = object(
      { a: { type: "string", default: "x" }, b: { type: "string" } },
      { required: ["a", "b"] },
    );
    expect(signatureOf(schema, brief)).toBe("(a?: string, b: string)");
    expect(signatureOf(schema, { ...brief, isOutline: true })).toBe("(a?, b: string)");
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
      fc.property(schema, (value) => void expect(signatureOf(value as object, full)).toMatch(/^\(/)),
      { seed: 6, numRuns: 500 },
    );
  });
});
