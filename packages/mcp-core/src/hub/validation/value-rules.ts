import { isExactNumber } from "../../json.ts";

export type Keywords = Record<string, unknown>;

const TYPES = new Set(["null", "boolean", "integer", "number", "string", "array", "object"]);
const COUNTS = ["minLength", "maxLength", "minItems", "maxItems", "minProperties", "maxProperties"];

/** The keywords that hold no further schema, each as 2020-12 writes it, or `undefined` if it is unsure. */
export function valueRules(schema: Keywords, withRounding: boolean): Keywords {
  const counts = Object.fromEntries(COUNTS.map((key) => [key, count(schema[key])]));
  return { ...typeRules(schema), ...numberRules(schema, withRounding), ...counts };
}

function typeRules(schema: Keywords): Keywords {
  const names = [schema.type].flat().map((name) => String(name).toLowerCase());
  const types = names.every((name) => TYPES.has(name)) ? list<string>(names) : undefined;
  const options = list(schema.enum);
  const fits = (value: unknown): boolean =>
    !types || types.some((type) => type.replace("integer", "number") === typeOf(value));
  // Encoders write a number's options as strings, and put those of a list's items on the list.
  if (options && !options.some(fits)) return {};
  return {
    type: types?.length === 1 ? types[0] : types,
    enum: options?.some(isExactNumber) ? undefined : options,
    const: isExactNumber(schema.const) || !fits(schema.const) ? undefined : schema.const,
  };
}

/** `true` or `false` for an exclusive bound is draft 4's and OpenAPI 3.0's way to qualify the plain one. */
function numberRules(schema: Keywords, withRounding: boolean): Keywords {
  const bounds = (
    [
      ["minimum", "exclusiveMinimum"],
      ["maximum", "exclusiveMaximum"],
    ] as const
  ).flatMap(([plain, exclusive]) => {
    const strict = schema[exclusive] === true ? schema[plain] : schema[exclusive];
    const isRounded = withRounding || isExactNumber(strict);
    return [
      [
        plain,
        schema[exclusive] === true && !isRounded
          ? undefined
          : (number(schema[plain]) ?? (isRounded ? number(strict) : undefined)),
      ],
      [exclusive, isRounded ? undefined : number(strict)],
    ];
  });
  const { multipleOf } = schema;
  // Servers differ on whether 0.1 + 0.2 is a multiple of 0.1.
  const isWhole = Number.isSafeInteger(multipleOf) && Number(multipleOf) > 0;
  return { ...Object.fromEntries(bounds), multipleOf: isWhole && !withRounding ? multipleOf : undefined };
}

/** Whether JavaScript reads a pattern as other languages do. PHP's come between delimiters. */
export function isPortable(pattern: unknown): pattern is string {
  try {
    return (
      typeof pattern === "string" &&
      !/^([/#~]).*\1[a-z]*$|&&/s.test(pattern) &&
      Boolean(new RegExp(pattern, "u"))
    );
  } catch {
    return false;
  }
}

function typeOf(value: unknown): string {
  if (value === null) return "null";
  if (isExactNumber(value)) return "number";
  return Array.isArray(value) ? "array" : typeof value;
}

function number(value: unknown): number | undefined {
  return typeOf(value) === "number" ? Number(value) : undefined;
}

function count(value: unknown): number | undefined {
  return typeof value === "number" && value >= 0 ? value : undefined;
}

/** An empty list is how some encoders write "not set". */
export function list<Item = unknown>(value: unknown): Item[] | undefined {
  return Array.isArray(value) && value.length > 0 ? value : undefined;
}
