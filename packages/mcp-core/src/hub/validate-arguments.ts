import { runInNewContext } from "node:vm";
import { type OutputUnit, type Schema, Validator } from "@cfworker/json-schema";
import { holdsPlaceholder, PLACEHOLDER_REFUSAL } from "./secrets/placeholder.ts";

const MAX_PROBLEMS = 10;
const MAX_PROBLEM_CHARACTERS = 400;
/** A server's `pattern` or `$ref`s can take exponential time, and only a VM timeout interrupts that. */
const TIME_LIMIT_MS = 1_000;
/** These only say that something inside failed, which has an entry of its own. */
const SUMMARIES = new Set([
  "properties",
  "patternProperties",
  "additionalProperties",
  "unevaluatedProperties",
  "items",
  "prefixItems",
  "allOf",
  "$ref",
  "if",
]);

const validators = new WeakMap<object, Validator>();

export interface ValidationOptions {
  /** When to leave the rest to the server, on the clock of `performance.now()`. A second from now by default. */
  deadline?: number;
}

/**
 * What is wrong with `args`, one sentence for each problem; nothing when they fit. A schema that cannot
 * be evaluated finds no problem, which leaves the verdict to the server.
 */
export function validateArguments(
  schema: object,
  args: unknown,
  { deadline = performance.now() + TIME_LIMIT_MS }: ValidationOptions = {},
): string[] {
  try {
    if (holdsPlaceholder(JSON.stringify(args))) return [PLACEHOLDER_REFUSAL];
    const timeout = Math.max(1, Math.ceil(deadline - performance.now()));
    const check = (): OutputUnit[] => validatorFor(schema).validate(args).errors;
    return describe(runInNewContext("check()", { check }, { timeout }));
  } catch {
    return [];
  }
}

function validatorFor(schema: object): Validator {
  const known = validators.get(schema);
  if (known) return known;
  // A copy, as the library writes into it, and without `format`: that is only a hint, and servers
  // accept more than it says, such as a time without a zone.
  const copy: Schema = JSON.parse(JSON.stringify(schema), (key, value: unknown) =>
    key === "format" && typeof value === "string" ? undefined : value,
  );
  const validator = new Validator(copy, copy.$schema?.includes("draft-04") ? "4" : "2020-12", false);
  validators.set(schema, validator);
  return validator;
}

function describe(errors: OutputUnit[]): string[] {
  const faults = errors.filter(({ keyword }) => !SUMMARIES.has(keyword));
  // The library also calls a declared property "not allowed" once something in its value has failed.
  const explained = new Set(
    faults.flatMap(({ keyword, instanceLocation }) =>
      enclosingLocations(instanceLocation).slice(0, keyword === "false" ? -1 : undefined),
    ),
  );
  const problems = faults
    .filter(({ keyword, instanceLocation }) => keyword !== "false" || !explained.has(instanceLocation))
    .map(({ keyword, instanceLocation, error }) => {
      const path = decodeURI(instanceLocation).replace("#", "arguments").replaceAll("/", ".");
      const problem = keyword === "false" ? "Not allowed here." : error.replace(/^Instance/, "Value");
      return `${path}: ${problem}`.slice(0, MAX_PROBLEM_CHARACTERS);
    });
  return [...new Set(problems)].slice(0, MAX_PROBLEMS);
}

/** `#/a/b` gives `#`, `#/a` and `#/a/b`. */
function enclosingLocations(location: string): string[] {
  return location.split("/").map((_, index, steps) => steps.slice(0, index + 1).join("/"));
}
