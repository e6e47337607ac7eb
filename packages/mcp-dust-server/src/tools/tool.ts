import { DustbridgeError, messageOf } from "@dustbridge/mcp-core/errors";
import { clip } from "@dustbridge/mcp-core/text";
import type {
  CallToolResult,
  InputRequiredResult,
  McpServer,
  ToolAnnotations,
} from "@modelcontextprotocol/server";
import type * as z from "zod";
import { serveCall } from "../call.ts";
import type { Call, Context } from "../context.ts";
import { timedOut } from "../errors.ts";
import { readArguments, readValue } from "./arguments.ts";
import { toSdkSchema } from "./sdk-schema.ts";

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
    inputSchema: toSdkSchema(tool.input, readArguments),
    outputSchema: toSdkSchema(tool.output, readValue),
  };
  const config = { title, description, annotations, ...schemas };

  return (server, context) => {
    server.registerTool(name, config, (args, ctx) =>
      serveCall(context, { server, ctx, name }, async (call) => {
        try {
          return await tool.run(args, call);
        } catch (error) {
          return { content: [{ type: "text", text: explain(error, tool, call) }], isError: true };
        }
      }),
    );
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
