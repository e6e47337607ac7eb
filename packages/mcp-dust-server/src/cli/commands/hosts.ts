/** How a host starts the server. */
export interface Launch {
  command: string;
  args: string[];
  env: Record<string, string>;
}

interface Needs {
  /** How long the host must let one call last. */
  callSeconds: number;
  /** The secret variables that the host is to pass on from its own environment. */
  passedOn: string[];
}

export interface Host {
  /** Where the entry goes. */
  destination: string;
  /** The largest page that reaches its model whole. Absent where that is not known. */
  pageSize?: number;
  /** How it passes on a variable of its own, and where a person sets one. Absent where secrets are written in. */
  variables?: { where: string; reference(name: string): string | undefined };
  /** What stands in for the key, where the host has a better way than a variable. */
  key?: { value: string; advice: string };
  advice?: string;
  format?: "toml";
  entry(launch: Launch, needs: Needs): object;
}

const inBraces = (name: string): string => `\${${name}}`;

/** Claude's cap is 25,000 tokens, and dense text such as a table of ids takes one for every two bytes. */
export const CLAUDE_PAGE_SIZE = 30_000;

export const HOSTS: Readonly<Record<string, Host>> = {
  "claude-desktop": {
    destination: "claude_desktop_config.json (Settings > Developer > Edit Config), then restart the app",
    pageSize: CLAUDE_PAGE_SIZE,
    entry: (launch) => ({ mcpServers: { dust: launch } }),
  },
  "claude-code": {
    destination: ".mcp.json in your project",
    pageSize: CLAUDE_PAGE_SIZE,
    variables: { where: "the shell that starts Claude Code", reference: inBraces },
    entry: (launch) => ({ mcpServers: { dust: { type: "stdio", ...launch } } }),
  },
  codex: {
    destination: "~/.codex/config.toml",
    // It cuts at about 12,000 bytes for a model that it does not know.
    pageSize: 10_000,
    variables: { where: "the shell that starts Codex", reference: () => undefined },
    advice:
      'For codex exec, which can ask nobody, add approval_mode = "approve" under [mcp_servers.dust.tools.ask_agent].',
    format: "toml",
    entry: (launch, { callSeconds, passedOn }) => ({
      mcp_servers: { dust: { ...launch, env_vars: passedOn, tool_timeout_sec: callSeconds } },
    }),
  },
  gemini: {
    destination: "~/.gemini/settings.json",
    // It cuts at 40,000 characters.
    pageSize: 36_000,
    variables: { where: "the shell that starts Gemini CLI", reference: inBraces },
    entry: (launch, { callSeconds }) => ({
      mcpServers: { dust: { ...launch, timeout: callSeconds * 1000 } },
    }),
  },
  opencode: {
    destination: "~/.config/opencode/opencode.json",
    // It cuts at 51,200 bytes.
    pageSize: 48_000,
    variables: { where: "the shell that starts opencode", reference: (name) => `{env:${name}}` },
    entry: ({ command, args, env: environment }, { callSeconds }) => ({
      mcp: { dust: { type: "local", command: [command, ...args], environment, timeout: callSeconds * 1000 } },
    }),
  },
  cursor: {
    destination: "~/.cursor/mcp.json",
    entry: (launch) => ({ mcpServers: { dust: launch } }),
  },
  vscode: {
    destination: ".vscode/mcp.json in your project",
    key: {
      value: inBraces("input:dust-api-key"),
      advice: "VS Code asks for the key when it first starts the server.",
    },
    entry: (launch) => ({
      servers: { dust: { type: "stdio", ...launch } },
      inputs: [{ type: "promptString", id: "dust-api-key", description: "Dust API key", password: true }],
    }),
  },
  eliza: {
    destination: "your character file",
    variables: { where: "the agent's .env or the character's secrets", reference: inBraces },
    entry: (launch) => ({
      plugins: ["@dustbridge/eliza-plugin-mcp"],
      settings: { mcp: { servers: { dust: { type: "stdio", ...launch } } } },
    }),
  },
};
