import manifest from "../../package.json" with { type: "json" };

export const PROGRAM = "mcp-dust-server";
export const VERSION: string = manifest.version;
