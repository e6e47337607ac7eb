import { isSpecType, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { isRecord, parseIfJson, withoutNulls } from "../../json.ts";
import type { Connection } from "../connection/connection.ts";
import { asObject } from "../connection/repair.ts";
import { rounded } from "../connection/results.ts";

const NOT_OBJECTS = new Set<unknown>(["array", "string", "number", "integer", "boolean", "null"]);
const HEADER_MARK = "x-mcp-header";
const HEADER_NAME = /^[!#$%&'*+.^_`|~\w-]+$/;
const HEADER_TYPES = new Set<unknown>(["string", "integer", "boolean"]);

type Fields = Record<string, unknown>;

/**
 * A listed tool as it will be offered, what is wrong with it, or nothing if it is not meant for a model.
 * A tool needs only a name and arguments: any other field that is malformed is dropped, and the tool stays.
 */
export function acceptTool(listed: Fields, connection: Connection): Fields | string | undefined {
  const { name, inputSchema: written = {}, annotations, ...rest } = listed;
  if (typeof name !== "string") return "its definition is malformed";
  if (!isForModel(rest)) return undefined;
  const inputSchema = argumentsSchemaIn(written);
  if (!inputSchema) return "its input schema does not describe an object of arguments";
  const sendsHeaders =
    connection.isModern && connection.client.transport instanceof StreamableHTTPClientTransport;
  if (sendsHeaders && !hasValidHeaderMarks(inputSchema)) return "its x-mcp-header marks are invalid";
  const isTool = (fields: unknown): boolean =>
    isSpecType.Tool({ name, inputSchema: { type: "object" }, ...(rounded(fields) as Fields) });
  const hints = validFields(withoutNulls(annotations), isSpecType.ToolAnnotations);
  return {
    name,
    ...validFields(rest, isTool),
    ...(isRecord(annotations) && { annotations: hints }),
    inputSchema,
  };
}

function validFields(fields: Fields, isValid: (fields: unknown) => boolean): Fields {
  if (isValid(fields)) return fields;
  return Object.fromEntries(Object.entries(fields).filter(([key, value]) => isValid({ [key]: value })));
}

/** MCP Apps marks the tools that only a person's click may call. */
function isForModel({ _meta }: Fields): boolean {
  const { visibility } = withoutNulls(withoutNulls(_meta).ui);
  return visibility === undefined || [visibility].flat().includes("model");
}

/** The top level in the shape that the protocol demands. What lies below is left as it was written. */
function argumentsSchemaIn(written: unknown): Fields | undefined {
  const schema =
    written === true ? {} : asObject(typeof written === "string" ? parseIfJson(written) : written);
  if (!isRecord(schema)) return undefined;
  const { type = "object", properties, required, ...rest } = withoutNulls(schema);
  if ([type].flat().every((name) => NOT_OBJECTS.has(name))) return undefined;
  return {
    type: "object",
    ...(properties !== undefined && { properties: isRecord(properties) ? properties : {} }),
    ...(Array.isArray(required) && { required: required.filter((name) => typeof name === "string") }),
    ...rest,
  };
}

/**
 * Over HTTP, 2026-07-28 copies marked arguments into headers, and has clients leave out a tool whose
 * marks are invalid. The SDK checks that only inside its own, all-or-nothing listing.
 */
function hasValidHeaderMarks(inputSchema: Fields): boolean {
  const markCount = JSON.stringify(inputSchema).split(`"${HEADER_MARK}":`).length - 1;
  if (markCount === 0) return true;
  const names = parametersOf(inputSchema).flatMap(({ [HEADER_MARK]: name, type }) =>
    typeof name === "string" && HEADER_NAME.test(name) && HEADER_TYPES.has(type) ? name.toLowerCase() : [],
  );
  // A mark that is malformed, repeated or anywhere but on a plain parameter is missing from the set.
  return new Set(names).size === markCount;
}

function parametersOf({ properties }: Fields): Fields[] {
  const parameters = Object.values(withoutNulls(properties)).filter(isRecord);
  return parameters.flatMap((parameter) => [parameter, ...parametersOf(parameter)]);
}
