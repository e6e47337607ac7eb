import { foldName } from "@dustbridge/dust-client";
import { nearMisses } from "@dustbridge/mcp-core/suggest";
import type * as z from "zod";

export type Reading<Value> = { value: Value } | { issues: { message: string }[] };

/** A mistake in each of ten thousand rows would otherwise make an error larger than any result. */
const MOST_ISSUES = 10;

/**
 * Reads arguments as models write them. A null stands for "not given", and extra fields are ignored, unless
 * one is a slip for a parameter: a dropped `conversationId` would start a new, billed conversation.
 */
export function readArguments<Schema extends z.ZodObject>(
  schema: Schema,
  args: unknown,
): Reading<z.output<Schema>> {
  const given = Object.fromEntries(Object.entries(args ?? {}).filter(([, value]) => value !== null));
  const absent = Object.keys(schema.shape).filter((name) => !(name in given));
  const misspelt = Object.keys(given)
    .filter((name) => !(name in schema.shape))
    .flatMap((name) => {
      const meant =
        absent.find((known) => foldName(name).startsWith(foldName(known))) ?? nearMisses(name, absent)[0];
      return meant
        ? { message: `There is no argument ${JSON.stringify(name.slice(0, 80))}. Use ${meant}` }
        : [];
    });
  return misspelt.length > 0 ? { issues: misspelt.slice(0, MOST_ISSUES) } : readValue(schema, given);
}

export function readValue<Schema extends z.ZodObject>(
  schema: Schema,
  value: unknown,
): Reading<z.output<Schema>> {
  const parsed = schema.safeParse(value);
  return parsed.success ? { value: parsed.data } : { issues: parsed.error.issues.slice(0, MOST_ISSUES) };
}
