import type { ServerInfo } from "@dustbridge/eliza-plugin-mcp";
import { nearMisses } from "@dustbridge/mcp-core/suggest";
import type { Session } from "../session/session.ts";

interface Command {
  about: string;
  /** Gives Markdown. */
  run(session: Session): string;
}

const EXIT = "/exit";
const SAMPLE_TOPICS =
  "The sample workspace knows about feedback loops, bottlenecks, onboarding, on-call duty, releases and a checkout outage.";
const LONGEST_SUMMARY = 120;

const COMMANDS: Record<string, Command> = {
  "/servers": {
    about: "the MCP servers, and how they are doing",
    run: (session) => session.servers().map(describeServer).join("\n") || "The character names no server.",
  },
  "/tools": {
    about: "what those servers offer",
    run: (session) => session.servers().flatMap(describeTools).join("\n") || "No server offers a tool.",
  },
  "/new": {
    about: "start a new conversation",
    run(session) {
      session.startOver();
      return "This is a new conversation.";
    },
  },
  "/help": { about: "this list", run: help },
};

/** A path such as `/etc/hosts` may well begin a question. */
export function isCommand(line: string): boolean {
  return /^\/\w*$/.test(line);
}

export function runCommand(line: string, session: Session): string {
  const command = COMMANDS[line.toLowerCase()];
  if (command) return command.run(session);
  const [meant = "/help"] = nearMisses(line, [...Object.keys(COMMANDS), EXIT]);
  return `There is no command \`${line}\`. Try \`${meant}\`.`;
}

function help({ isEmulated }: Session): string {
  return [
    "Ask anything, and follow up as you like. Start with `@Name` to choose a Dust agent, which stays chosen until `/new`. When one asks for approval, answer `yes` or `no`.",
    ...(isEmulated ? ["", SAMPLE_TOPICS] : []),
    "",
    ...Object.entries(COMMANDS).map(([name, { about }]) => `- \`${name}\`: ${about}`),
    `- \`${EXIT}\`: leave, as Ctrl+C and Ctrl+D do`,
  ].join("\n");
}

function describeServer({
  name,
  status,
  error,
  tools,
  resources,
  resourceTemplates,
  prompts,
}: ServerInfo): string {
  const counts = {
    tool: tools.length,
    resource: resources.length + resourceTemplates.length,
    prompt: prompts.length,
  };
  const offer = Object.entries(counts).map(([noun, count]) => `${count} ${noun}${count === 1 ? "" : "s"}`);
  return `- \`${name}\` (${status.replaceAll("_", " ")}): ${oneLine(error ?? offer.join(", "))}`;
}

function describeTools({ name: server, tools }: ServerInfo): string[] {
  return tools.map(({ name, title, description = "" }) => {
    return `- \`${server}/${oneLine(name)}\`: ${oneLine(title ?? description).slice(0, LONGEST_SUMMARY)}`;
  });
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, " ");
}
