import * as fc from "fast-check";
import { expect, test } from "vitest";
import { isContainer, isExactNumber, isRecord, parseExactJson } from "../src/json.ts";

test.each([
  "1234567890123456789",
  "-9007199254740993",
  "1000000000000000000000",
  "0.1234567890123456789012",
  "12345678901234.567891",
  "1e400",
  "1E-400",
])("%s keeps its digits", (digits) => {
  const text = `{"a":[${digits}],"b":"${digits}"}`;
  expect(JSON.stringify(parseExactJson(text))).toBe(text);
  const value = parseExactJson(digits);
  expect([isExactNumber(value), isContainer(value), isRecord(value)]).toEqual([true, false, false]);
  expect([String(value), Number(value)]).toEqual([digits, Number(digits)]);
});

test.each(["1.0", "1.50000000000000000000", "0.00000000000000000001", "1E+100", "9007199254740991", "0e999"])(
  "%s is an ordinary number",
  (digits) => expect(parseExactJson(digits)).toBe(Number(digits)),
);

test("what JSON.stringify wrote is read as JSON.parse reads it", () => {
  fc.assert(
    fc.property(fc.json(), (text) => void expect(parseExactJson(text)).toEqual(JSON.parse(text))),
    { seed: 1 },
  );
});

test("any integer is written back as it was", () => {
  fc.assert(
    fc.property(fc.bigInt(), (n) => JSON.stringify(parseExactJson(`[${n}]`)) === `[${n}]`),
    { seed: 1 },
  );
});
