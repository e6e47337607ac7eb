/** Node 22 and Bun have these two, but TypeScript's library does not describe them yet. */
const json = JSON as unknown as {
  rawJSON(text: string): unknown;
  parse(
    text: string,
    reviver: (key: string, value: unknown, context: { source?: string }) => unknown,
  ): unknown;
};

/** A double holds any number of up to 15 digits whose exponent has up to two. */
const MAY_BE_ROUNDED = /(?:^|[:,[])\s*-?(?:[\d.]{16}|[\d.]+[eE][+-]?\d{3})/;

/**
 * A JSON number that a double would round, such as a 64-bit id. `JSON.stringify` writes it as a number
 * with all its digits, `String` and `BigInt` read those, and `Number` gives the nearest double.
 */
export class ExactNumber {
  readonly digits: string;

  constructor(digits: string) {
    this.digits = digits;
  }

  toJSON(): unknown {
    return json.rawJSON(this.digits);
  }

  toString(): string {
    return this.digits;
  }
}

export function isExactNumber(value: unknown): value is ExactNumber {
  return value instanceof ExactNumber;
}

/** As `JSON.parse`, but a number that would lose digits becomes an `ExactNumber`. */
export function parseExactJson(text: string): unknown {
  if (!MAY_BE_ROUNDED.test(text)) return JSON.parse(text);
  return json.parse(text, (_key, value, { source = "" }) =>
    typeof value === "number" && !isWrittenBack(value, source) ? new ExactNumber(source) : value,
  );
}

/** `1.50` may come back as `1.5`, but an integer may not come back as `1e+21`, which others read as a float. */
function isWrittenBack(value: number, source: string): boolean {
  const written = String(value);
  if (written === source || !MAY_BE_ROUNDED.test(source)) return true;
  return !/^-?\d+$/.test(source) && significantDigits(written) === significantDigits(source);
}

function significantDigits(number: string): string {
  const digits = number.replace(/[eE].*|[-.]/g, "");
  return /[1-9](?:\d*[1-9])?|Infinity/.exec(digits)?.[0] ?? "";
}

/** An object or an array. */
export function isContainer(value: unknown): value is object {
  return typeof value === "object" && value !== null && !isExactNumber(value);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return isContainer(value) && !Array.isArray(value);
}

/** Many servers write `null` for a field that they mean to leave out. What is no object has no fields. */
export function withoutNulls(value: unknown): Record<string, unknown> {
  const fields = isRecord(value) ? Object.entries(value) : [];
  return Object.fromEntries(fields.filter(([, field]) => field !== null));
}

/** `undefined` for text that is not JSON. */
export function parseIfJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function withoutUndefined(record: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(record).filter(([, field]) => field !== undefined));
}

/** For a hash that must not depend on the order of keys. Stored hashes rest on this order. */
export function withSortedKeys(record: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1)));
}
