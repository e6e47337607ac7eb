import type { ServerSnapshot, ServerStatus, Tool } from "@dustbridge/mcp-core/hub";

/** The shape that other Eliza MCP plugins give, with more fields and no secrets. */
export interface ServerInfo extends Omit<ServerSnapshot, "key"> {
  /** The key in the settings. */
  readonly name: string;
  /** JSON text with the server's `type`, and its `command` or the origin of its `url`. */
  readonly config: string;
}

interface ServerData {
  status: ServerStatus;
  tools: Record<string, Pick<Tool, "description" | "inputSchema">>;
  resources: Record<string, { name: string; description?: string; mimeType?: string }>;
}

/** Every tool and resource, for code written against other Eliza MCP plugins. Too large for a prompt. */
export interface ProviderData {
  values: { mcp: Record<string, ServerData>; mcpText: string };
  data: { mcp: Record<string, ServerData> };
  text: string;
}

export function toServerInfo({ key, ...snapshot }: ServerSnapshot, summary = "{}"): ServerInfo {
  return { name: key, config: summary, ...snapshot };
}

export function toProviderData(servers: readonly ServerSnapshot[]): ProviderData {
  const mcp = Object.fromEntries(servers.map((server) => [server.key, toServerData(server)]));
  const text = servers.map(outline).join("\n\n");
  return { values: { mcp, mcpText: text }, data: { mcp }, text };
}

function toServerData({ status, tools, resources }: ServerSnapshot): ServerData {
  return {
    status,
    tools: Object.fromEntries(
      tools.map(({ name, description, inputSchema }) => [name, { description, inputSchema }]),
    ),
    resources: Object.fromEntries(
      resources.map(({ uri, name, description, mimeType }) => [uri, { name, description, mimeType }]),
    ),
  };
}

function outline({ key, status, tools, resources }: ServerSnapshot): string {
  const line = (name: string, about?: string): string => (about ? `- ${name}: ${about}` : `- ${name}`);
  return [
    `## ${key} (${status})`,
    ...tools.map(({ name, description }) => line(name, description)),
    ...resources.map(({ uri, name }) => line(uri, name)),
  ].join("\n");
}
