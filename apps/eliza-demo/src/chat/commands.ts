import { nearMisses } from "@dustbridge/mcp-core/suggest";

/** What a line asks for. All but the demo's own commands go to the agent, whose plugin answers `/mcp`. */
type Command = { say: string } | { run: "/new" | "/help" } | { mistake: string };

const COMMANDS: Record<string, Command> = {
  "/mcp": { say: "/mcp" },
  "/servers": { say: "/mcp" },
  "/tools": { say: "/mcp tools" },
  "/new": { run: "/new" },
  "/help": { run: "/help" },
};

const SAMPLE_TOPICS =
  "The sample workspace knows about feedback loops, bottlenecks, onboarding, on-call duty, releases and a checkout outage.";

export function isExit(line: string): boolean {
  return /^\/?(exit|quit)$/i.test(line);
}

export function readCommand(line: string): Command {
  // A path such as `/etc/hosts` may well begin a question.
  if (!/^\/\w*$/.test(line)) return { say: line };
  const [meant = "/help"] = nearMisses(line, [...Object.keys(COMMANDS), "/exit"]);
  return COMMANDS[line.toLowerCase()] ?? { mistake: `There is no command \`${line}\`. Try \`${meant}\`.` };
}

export function helpText(isEmulated: boolean): string {
  return `Ask anything, and follow up as you like. ${isEmulated ? SAMPLE_TOPICS : ""}

- \`@Name …\`: ask that Dust agent from now on. “Which agents can I ask?” lists them
- \`Save that to notes.md\`: write the last answer to a scratch folder
- \`yes\`, \`no\`: answer a request for approval
- \`stop\`, or Ctrl+C: stop the job that is running
- \`/mcp\`: the MCP servers. \`/mcp help\` has more
- \`/new\`: start a new conversation
- \`/exit\`, or Ctrl+D: leave`;
}
