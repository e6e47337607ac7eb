import { isSpecType } from "@modelcontextprotocol/client";
import type { Connection } from "../connection/connection.ts";
import { rounded } from "../connection/results.ts";
import { acceptTool } from "./tool-definition.ts";

export type Item = Record<string, unknown>;

export interface ListKind {
  method: string;
  capability: "tools" | "resources" | "prompts";
  noun: string;
  /** The field that no two items share. */
  id: string;
  /** The item as it will be offered, what is wrong with it, or nothing if it is not to be offered. */
  accept(item: Item, connection: Connection): Item | string | undefined;
}

/** Each is under the name of the field that holds it in a result. */
export const LIST_KINDS = {
  tools: { method: "tools/list", capability: "tools", noun: "tool", id: "name", accept: acceptTool },
  resources: {
    method: "resources/list",
    capability: "resources",
    noun: "resource",
    id: "uri",
    accept: acceptIf(isSpecType.Resource),
  },
  resourceTemplates: {
    method: "resources/templates/list",
    capability: "resources",
    noun: "resource template",
    id: "uriTemplate",
    accept: acceptIf(isSpecType.ResourceTemplate),
  },
  prompts: {
    method: "prompts/list",
    capability: "prompts",
    noun: "prompt",
    id: "name",
    accept: acceptIf(isSpecType.Prompt),
  },
} satisfies Record<string, ListKind>;

export type ListName = keyof typeof LIST_KINDS;

function acceptIf(isValid: (item: unknown) => boolean): ListKind["accept"] {
  return (listed) => {
    const item = rounded(listed) as Item;
    return isValid(item) ? item : "its definition is malformed";
  };
}
