import manifest from "../../../package.json" with { type: "json" };

export const CLIENT_INFO: { name: string; version: string } = {
  name: "eliza-plugin-mcp",
  version: manifest.version,
};
