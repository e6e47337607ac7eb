import * as z from "zod";

export interface Tool {
  description: string;
  input: z.ZodObject;
  isReadOnly: boolean;
  /** Throws for arguments that do not fit. Nothing is stored, so no task can affect another. */
  run(args: unknown): unknown;
}

export interface Resource {
  uri: string;
  name: string;
  text: string;
}

export interface Product {
  tools: Record<string, Tool>;
  resources?: Resource[];
}

function toolMaker(isReadOnly: boolean, usualResult: object) {
  return <Shape extends z.ZodRawShape>(
    description: string,
    shape: Shape = {} as Shape,
    result: (args: z.output<z.ZodObject<Shape>>) => unknown = () => usualResult,
  ): Tool => {
    const input = z.object(shape);
    return { description, input, isReadOnly, run: (args) => result(input.parse(args)) };
  };
}

export const reads = toolMaker(true, { results: [] });
export const writes = toolMaker(false, { ok: true });

export const text = z.string();
export const texts = z.array(text);
// `int()` would add bounds of ±2^53 to every schema, which real servers seldom state.
export const whole = z.number().meta({ type: "integer" });
export const day = text.describe("YYYY-MM-DD");
export const moment = text.describe("ISO 8601, with an offset");
export const limit = whole.optional();

/** The record with this key. Like a real service, it fails for a key that was made up. */
export function lookUp<Value>(records: Record<string, Value>, key: string | number): Value {
  const found = records[key];
  if (found === undefined) throw new Error(`Not found: ${key}`);
  return found;
}
