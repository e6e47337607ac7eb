import type { StandardSchemaWithJSON } from "@modelcontextprotocol/server";
import * as z from "zod";
import type { Reading } from "./arguments.ts";

/** Converts to JSON Schema only once. The SDK would do so for each server, and so for each HTTP request. */
export function toSdkSchema<Schema extends z.ZodObject>(
  schema: Schema,
  read: (schema: Schema, value: unknown) => Reading<z.output<Schema>>,
): StandardSchemaWithJSON<unknown, z.output<Schema>> {
  let converted: Record<string, unknown> | undefined;
  const convert = (): Record<string, unknown> => {
    converted ??= toLeanJsonSchema(schema);
    return converted;
  };
  const validate = (value: unknown): Reading<z.output<Schema>> => read(schema, value);
  return {
    "~standard": { version: 1, vendor: "zod", validate, jsonSchema: { input: convert, output: convert } },
  };
}

/** Leaves out what every prompt would pay for and no model needs. Objects stay open to later fields. */
function toLeanJsonSchema(schema: z.ZodObject): Record<string, unknown> {
  const { $schema: _dialect, ...lean } = z.toJSONSchema(schema, {
    io: "input",
    override({ jsonSchema }) {
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      // Some hosts refuse the empty schema that zod writes for a free-form object.
      if (JSON.stringify(jsonSchema.additionalProperties) === "{}") jsonSchema.additionalProperties = true;
    },
  });
  return lean;
}
