import * as fc from "fast-check";
import { expect, test } from "vitest";
import { cutMiddle } from "../../src/content.ts";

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
