import { inspect } from "node:util";

/** A value that may be written in several ways. */
export class Loose {
  readonly label: string;
  readonly accepts: (value: unknown) => boolean;

  constructor(label: string, accepts: (value: unknown) => boolean) {
    this.label = label;
    this.accepts = accepts;
  }

  [inspect.custom](): string {
    return this.label;
  }
}

/** Plain values must be equal. Patterns are for wording, and a list may come in any order. */
export type Expected = string | number | RegExp | Loose | Expected[] | ExpectedFields;

export interface ExpectedFields {
  [name: string]: Expected;
}

export const ANYTHING = new Loose("anything", () => true);

export function absentOr(usual: string): Loose {
  return new Loose(`${usual} or nothing`, (value) => value === undefined || value === usual);
}

/** The same instant, at any stated offset. */
export function instant(iso: string): Loose {
  const hasOffset = /(Z|[+-]\d\d:?\d\d)$/;
  return new Loose(
    iso,
    (value) => hasOffset.test(String(value)) && Date.parse(String(value)) === Date.parse(iso),
  );
}

/** Each way in which a value is not the expected one. A field that nobody asked for counts, unless it is empty. */
export function differences(expected: Expected | undefined, actual: unknown, path = ""): string[] {
  if (isFields(expected) && isFields(actual)) {
    const names = Object.keys({ ...expected, ...actual });
    return names.flatMap((name) =>
      differences(expected[name], actual[name], path ? `${path}.${name}` : name),
    );
  }
  return fits(expected, actual) ? [] : [`${path} is ${show(actual)}, expected ${show(expected)}`];
}

function fits(expected: Expected | undefined, actual: unknown): boolean {
  if (expected === undefined) return [undefined, '""', "[]"].includes(JSON.stringify(actual));
  if (expected instanceof Loose) return expected.accepts(actual);
  if (expected instanceof RegExp) return typeof actual === "string" && expected.test(actual);
  if (!Array.isArray(expected)) return expected === actual;
  return (
    Array.isArray(actual) &&
    actual.length === expected.length &&
    expected.every((item) => actual.some((other) => differences(item, other).length === 0))
  );
}

function isFields(value: unknown): value is ExpectedFields {
  return value instanceof Object && Object.getPrototypeOf(value) === Object.prototype;
}

export function show(value: unknown): string {
  const oneLine = { depth: null, breakLength: Number.POSITIVE_INFINITY, compact: true, maxStringLength: 300 };
  return value === undefined ? "nothing" : inspect(value, oneLine);
}
