import { isContainer, isExactNumber, isRecord } from "../../json.ts";
import type { Redact } from "../../redaction.ts";
import { PLACEHOLDER } from "./placeholder.ts";

/** Fields that go back to the server, or that tell how the others are read. */
const IDENTIFIERS = new Set([
  "name",
  "uri",
  "uriTemplate",
  "type",
  "mimeType",
  "role",
  "mode",
  "taskId",
  "elicitationId",
]);
/** The rest of a schema says what may be sent. */
const PROSE_IN_A_SCHEMA = new Set(["title", "description", "default", "examples"]);

/** Hides secrets in a result, a question or an item of a list. Returns that very value if it holds none. */
export function hideInContent<T>(value: T, redact: Redact, json = JSON.stringify(value)): T {
  if (json === undefined || (redact(json) === json && !/"(?:data|blob)":"/.test(json))) return value;
  return hideInMessage(value, redact) as T;
}

function hideInMessage(value: unknown, redact: Redact): unknown {
  if (typeof value === "string") return redact(value);
  return mapFields(value, (key, field) => {
    if (IDENTIFIERS.has(key) && typeof field === "string") return field;
    if (key.endsWith("Schema")) return hideInSchema(field, redact);
    if (key === "structuredContent" || key === "_meta") return hideInData(field, redact);
    return isBase64Field(value, key) ? hideInBase64(String(field), redact) : hideInMessage(field, redact);
  });
}

function hideInSchema(value: unknown, redact: Redact): unknown {
  // A parameter may be called `title` too, but then its value is a schema.
  return mapFields(value, (key, field) =>
    PROSE_IN_A_SCHEMA.has(key) && !isRecord(field) ? hideInData(field, redact) : hideInSchema(field, redact),
  );
}

/** A server's own data, where any key or value may hold a secret. */
function hideInData(value: unknown, redact: Redact): unknown {
  if (typeof value === "string") return redact(value);
  const isNumber = typeof value === "number" || isExactNumber(value);
  if (isNumber && redact(String(value)) === PLACEHOLDER) return PLACEHOLDER;
  const hide = (key: string, field: unknown): unknown =>
    isBase64Field(value, key) ? hideInBase64(String(field), redact) : hideInData(field, redact);
  return mapFields(value, hide, redact);
}

function isBase64Field(value: unknown, key: string): boolean {
  const beside = { data: "mimeType", blob: "uri" }[key];
  return isRecord(value) && typeof beside === "string" && beside in value && typeof value[key] === "string";
}

/** A server may hand over any file, `.env` included, as bytes. */
function hideInBase64(encoded: string, redact: Redact): string {
  const bytes = Buffer.from(encoded, "base64");
  // `data` in a server's own JSON need not be base64.
  if (bytes.toString("base64") !== encoded && /[^\w+/=\r\n-]/.test(encoded)) return redact(encoded);
  const text = bytes.toString("latin1");
  const hidden = redact(text);
  return hidden === text ? encoded : Buffer.from(hidden, "latin1").toString("base64");
}

function mapFields(
  value: unknown,
  map: (key: string, field: unknown) => unknown,
  rename: Redact = String,
): unknown {
  if (!isContainer(value)) return value;
  if (Array.isArray(value)) return value.map((item) => map("", item));
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [rename(key), map(key, field)]));
}
