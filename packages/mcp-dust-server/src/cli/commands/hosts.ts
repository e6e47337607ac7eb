/** How a host starts the server. */
export interface Launch {
  command: string;
  args: string[];
  env: Record<string, string>;
}

interface Host {
  /** Where the entry goes. */
  destination: string;
  /** What stands in for the key: a reference that the host fills in, or else a value to replace. */
  key: string;
  /** What is left to do about the key. */
  keyAdvice: string;
  entry(launch: Launch): object;
}

const EXAMPLE_KEY = { key: "your_api_key", keyAdvice: "Replace your_api_key with your Dust API key." };
const reference = (name: string): string => `\${${name}}`;

export const HOSTS: Readonly<Record<string, Host>> = {
  "claude-desktop": {
    destination: "claude_desktop_config.json (Settings > Developer > Edit Config), then restart the app",
    ...EXAMPLE_KEY,
    entry: (launch) => ({ mcpServers: { dust: launch } }),
  },
  "claude-code": {
    destination: ".mcp.json in your project",
    key: reference("DUST_API_KEY"),
    keyAdvice: "Export DUST_API_KEY in the shell that starts Claude Code.",
    entry: (launch) => ({ mcpServers: { dust: { type: "stdio", ...launch } } }),
  },
  cursor: {
    destination: "~/.cursor/mcp.json",
    ...EXAMPLE_KEY,
    entry: (launch) => ({ mcpServers: { dust: launch } }),
  },
  vscode: {
    destination: ".vscode/mcp.json in your project",
    key: reference("input:dust-api-key"),
    keyAdvice: "VS Code asks for the key when it first starts the server.",
    entry: (launch) => ({
      servers: { dust: { type: "stdio", ...launch } },
      inputs: [{ type: "promptString", id: "dust-api-key", description: "Dust API key", password: true }],
    }),
  },
  eliza: {
    destination: "your character file",
    key: reference("DUST_API_KEY"),
    keyAdvice: "Set DUST_API_KEY in the agent's .env or in the character's secrets.",
    entry: (launch) => ({
      plugins: ["@dustbridge/eliza-plugin-mcp"],
      settings: { mcp: { servers: { dust: { type: "stdio", ...launch } } } },
    }),
  },
};
