import { type Client, isSpecType, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { isRecord, withoutNulls } from "../../json.ts";
import { hasValidHeaderMarks } from "./header-marks.ts";

export type Item = Record<string, unknown>;

export interface ListKind {
  method: string;
  capability: "tools" | "resources" | "prompts";
  noun: string;
  /** The field that no two items share. */
  id: string;
  /** The item as it will be offered, or what is wrong with it. */
  accept(item: Item, client: Client): Item | string;
}

const MALFORMED = "its definition is malformed";

export const LIST_KINDS = {
  tools: { method: "tools/list", capability: "tools", noun: "tool", id: "name", accept: acceptTool },
  resources: {
    method: "resources/list",
    capability: "resources",
    noun: "resource",
    id: "uri",
    accept: (item) => (isSpecType.Resource(item) ? item : MALFORMED),
  },
  resourceTemplates: {
    method: "resources/templates/list",
    capability: "resources",
    noun: "resource template",
    id: "uriTemplate",
    accept: (item) => (isSpecType.ResourceTemplate(item) ? item : MALFORMED),
  },
  prompts: {
    method: "prompts/list",
    capability: "prompts",
    noun: "prompt",
    id: "name",
    accept: (item) => (isSpecType.Prompt(item) ? item : MALFORMED),
  },
} satisfies Record<string, ListKind>;

export type ListName = keyof typeof LIST_KINDS;

function acceptTool({ inputSchema = {}, ...rest }: Item, client: Client): Item | string {
  const broken = "its input schema does not describe an object of arguments";
  if (!isRecord(inputSchema)) return broken;
  // A tool without arguments often comes with an empty schema, or none.
  const schema = { type: "object", ...withoutNulls(inputSchema) };
  const tool = { ...rest, inputSchema: schema };
  if (!isSpecType.Tool(tool)) return isSpecType.Tool({ name: "", inputSchema: schema }) ? MALFORMED : broken;
  const sendsHeaders =
    client.getProtocolEra() === "modern" && client.transport instanceof StreamableHTTPClientTransport;
  return sendsHeaders && !hasValidHeaderMarks(schema) ? "its x-mcp-header marks are invalid" : tool;
}
