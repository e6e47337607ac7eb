import { isRecord } from "../../json.ts";

const DEEPEST = 12;
/** Keywords whose keys are names that the server's author chose. */
const NAMED = ["properties", "$defs", "definitions"];
const NESTED = ["items", "prefixItems", "additionalProperties", "anyOf", "oneOf", "allOf"];

/** The words in a JSON Schema that a person might use: field names, descriptions and allowed values. */
export function* schemaText(schema: unknown, depth = 0): Generator<string> {
  if (depth > DEEPEST || !isRecord(schema)) return;
  const words = [schema.description, schema.const, schema.enum].flat();
  yield* words.filter((word) => typeof word === "string");
  for (const [name, child] of childrenOf(schema)) {
    if (name) yield name;
    yield* schemaText(child, depth + 1);
  }
}

function childrenOf(schema: Record<string, unknown>): [name: string | undefined, schema: unknown][] {
  const named = NAMED.map((keyword) => schema[keyword]).filter(isRecord);
  const nested = NESTED.flatMap((keyword) => schema[keyword] ?? []);
  return [
    ...named.flatMap(Object.entries),
    ...nested.map((child): [undefined, unknown] => [undefined, child]),
  ];
}
