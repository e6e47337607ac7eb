import * as fc from "fast-check";
import { expect, it } from "vitest";
import { expandVariables, matchNames, parseJson } from "../../src/hub/index.ts";

const seeded = { seed: 20_270_102, numRuns: 300 };
const anyText = fc.string({ unit: fc.constantFrom(..."ab./\\\n {}$:-*()[]!é&'") });

it("puts a variable's value in as it is, whatever it holds", async () => {
  await fc.assert(
    fc.property(anyText, (value) => {
      expect(expandVariables(`<\${A}|\${env:A}>`, () => value, "key")).toBe(`<${value}|${value}>`);
    }),
    seeded,
  );
});

it.each([
  [`\${EMPTY:-default}`, "default"],
  [`\${UNSET:-}`, ""],
  [`\${UNSET:-\${SET}}/x`, "value/x"],
  [`\${SET:-\${UNSET}}`, "value"],
  [`$SET \${SET%.*} \${`, `$SET \${SET%.*} \${`],
])("expands %s", (text, expected) => {
  const variables = new Map(Object.entries({ SET: "value", EMPTY: "" }));
  expect(expandVariables(text, (name) => variables.get(name), "key")).toBe(expected);
});

it("reads plain JSON as JSON.parse does", async () => {
  await fc.assert(
    fc.property(fc.json({ maxDepth: 4 }), (text) => {
      fc.pre(!text.includes("__proto__"));
      expect(parseJson(text, "text")).toEqual(JSON.parse(text));
    }),
    seeded,
  );
});

it("lets no name slip past a star or its own spelling", async () => {
  await fc.assert(
    fc.property(anyText, (name) => {
      expect(matchNames(["*"])(name)).toBe(true);
      expect(matchNames(["drop*"])(`Drop${name}`)).toBe(true);
      expect(matchNames(["drop*"])(`keep${name}`)).toBe(false);
      expect(matchNames([name])(name)).toBe(true);
    }),
    seeded,
  );
});
