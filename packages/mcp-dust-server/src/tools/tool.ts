import { DustbridgeError, messageOf } from "@dustbridge/mcp-core/errors";
import type {
  CallToolResult,
  InputRequiredResult,
  McpServer,
  StandardSchemaWithJSON,
  ToolAnnotations,
} from "@modelcontextprotocol/server";
import * as z from "zod";
import type { Call, Context } from "../context.ts";
import { timedOut } from "../errors.ts";
import { clip } from "../results/size.ts";
import { type Reading, readArguments, readValue } from "./arguments.ts";

type Result = CallToolResult | InputRequiredResult;

interface ToolDefinition<Input extends z.ZodObject> {
  name: string;
  title: string;
  description: string;
  input: Input;
  output: z.ZodObject;
  annotations: ToolAnnotations;
  run(args: z.output<Input>, call: Call): Promise<Result>;
}

/** Adds one tool to a fresh server. Over HTTP that happens on every request, so it does no work. */
export type Tool = (server: McpServer, context: Context) => void;

export const READS: ToolAnnotations = { readOnlyHint: true, openWorldHint: false };
/** For a tool that replaces or removes data, to the same effect each time. */
export const OVERWRITES: ToolAnnotations = {
  readOnlyHint: false,
  destructiveHint: true,
  idempotentHint: true,
  openWorldHint: false,
};

export function defineTool<Input extends z.ZodObject>(tool: ToolDefinition<Input>): Tool {
  const { name, title, description, annotations } = tool;
  const schemas = {
    inputSchema: convertedOnce(tool.input, readArguments),
    outputSchema: convertedOnce(tool.output, readValue),
  };
  const config = { title, description, annotations, ...schemas };

  return (server, context) => {
    server.registerTool(name, config, async (args, { mcpReq: request }) => {
      const limit = new AbortController();
      const timer = setTimeout(() => limit.abort(), context.waitMs);
      if (request.signal.aborted) limit.abort();
      request.signal.addEventListener("abort", () => limit.abort());
      const call = { ...context, server, request, signal: limit.signal };
      try {
        return await tool.run(args, call);
      } catch (error) {
        return { content: [{ type: "text", text: explain(error, tool, call) }], isError: true };
      } finally {
        clearTimeout(timer);
      }
    });
  };
}

function explain(
  error: unknown,
  { name, annotations }: Pick<ToolDefinition<z.ZodObject>, "name" | "annotations">,
  { signal, waitMs, logger }: Call,
): string {
  if (!(error instanceof DustbridgeError)) {
    const risk = annotations.readOnlyHint ? undefined : "The request may still take effect, so check first.";
    if (signal.aborted) return timedOut(waitMs, risk).message;
    logger.error(`${name} failed: ${error instanceof Error ? error.stack : error}`);
  }
  return clip(messageOf(error), 4_000);
}

/** The SDK converts a schema to JSON Schema for each server, which would be for each HTTP request. */
function convertedOnce<Schema extends z.ZodObject>(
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
