import type { StandardSchemaWithJSON } from "@modelcontextprotocol/server";
import * as z from "zod";

/** A field with `.meta({ unlisted: true })` is accepted, but not offered to models. */
export type JsonSchema = z.core.JSONSchema.JSONSchema;

/**
 * Gemini's function schemas and OpenAI's strict mode cannot express a free-form object, so each has this
 * one field, in which such a model writes the others.
 */
export const AS_JSON = "_json";

/** The schemas of one tool. Each is converted once: the SDK would do so for each HTTP request. */
export function toolSchemas<Input extends z.ZodObject>(
  input: Input,
  output: z.ZodObject | undefined,
): {
  /** All that the tool accepts. */
  accepted: () => JsonSchema;
  inputSchema: StandardSchemaWithJSON;
  outputSchema?: StandardSchemaWithJSON;
} {
  return {
    accepted: once(() => toJsonSchema(input)),
    // The call reads its arguments itself, so that a refusal is an error like any other.
    inputSchema: forSdk(
      () => toJsonSchema(input, forModels),
      (value) => ({ value }),
    ),
    outputSchema: output && forSdk(() => toJsonSchema(output), output["~standard"].validate),
  };
}

export function isFreeForm({ additionalProperties }: JsonSchema): boolean {
  return Boolean(additionalProperties);
}

function forSdk(
  convert: () => JsonSchema,
  validate: StandardSchemaWithJSON["~standard"]["validate"],
): StandardSchemaWithJSON {
  const json = once(convert);
  return { "~standard": { version: 1, vendor: "zod", validate, jsonSchema: { input: json, output: json } } };
}

/** Objects stay open: a result may gain fields, and Gemini refuses the keyword that would close them. */
function toJsonSchema(schema: z.ZodObject, adjust?: (node: JsonSchema) => void): JsonSchema {
  const { $schema: _dialect, ...converted } = z.toJSONSchema(schema, {
    io: "input",
    override({ jsonSchema: node }) {
      if (node.maximum === Number.MAX_SAFE_INTEGER) delete node.maximum;
      if (node.minimum === Number.MIN_SAFE_INTEGER) delete node.minimum;
      // Some hosts refuse the empty schema that zod writes for a free-form object.
      if (JSON.stringify(node.additionalProperties) === "{}") node.additionalProperties = true;
      adjust?.(node);
    },
  });
  return converted;
}

/** Leaves out what every prompt would pay for and no model needs, and what some providers refuse. */
function forModels(node: JsonSchema): void {
  delete node.minLength;
  delete node.maxLength;
  // A union with a type of its own lists only that one.
  if (node.type) delete node.anyOf;
  if (isFreeForm(node)) {
    node.additionalProperties = true;
    node.properties = {
      [AS_JSON]: { type: "string", description: "Only if you cannot add fields: all as JSON" },
    };
  } else if (node.properties) {
    const fields = Object.entries(node.properties as Record<string, JsonSchema>);
    node.properties = Object.fromEntries(fields.filter(([, { unlisted }]) => !unlisted));
  }
}

function once<Value>(make: () => Value): () => Value {
  let made: Value | undefined;
  return () => {
    made ??= make();
    return made;
  };
}
