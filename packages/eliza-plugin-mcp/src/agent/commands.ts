import { messageOf } from "@dustbridge/mcp-core/errors";
import type { ServerSnapshot } from "@dustbridge/mcp-core/hub";
import { didYouMean } from "@dustbridge/mcp-core/suggest";
import { clip } from "@dustbridge/mcp-core/text";
import { labelOf, mayApprove, type Person } from "../room/room.ts";
import { accessOf, bindingOf, isGrantable, stillBinds } from "./access.ts";
import type { Ports, RoomContext } from "./ports.ts";
import { block, code, howToBeEntitled } from "./wording/text.ts";

/** The `/mcp` commands, which code answers with no model. */

/** Telegram adds the bot's name to a command that is picked from its menu. */
const COMMAND = /^\/mcp(?:@\w+)?(?:\s+(\S+))?(?:\s+([\s\S]+))?$/i;
const MOST = { matches: 15, namesChars: 3000, about: 90, error: 300 };

const HELP = block([
  "/mcp                       servers and their state",
  "/mcp tools [words]         tools, or those that match",
  '/mcp grants                the tools that you said "always" to',
  "/mcp revoke <server/tool>  ask again about that tool",
  "/mcp reconnect <server>    connect to a server afresh",
]);

interface Asker {
  ports: Ports;
  person: Person;
  /** Only those that the person may use. */
  servers(): ServerSnapshot[];
}

export function isCommand(text: string): boolean {
  return COMMAND.test(text);
}

export async function runCommand(context: RoomContext, person: Person, text: string): Promise<string> {
  const { ports } = context;
  const { mayUse } = accessOf(context, person);
  const asker = { ports, person, servers: () => ports.servers.catalogue().filter(({ key }) => mayUse(key)) };
  const [, verb = "", rest = ""] = COMMAND.exec(text) ?? [];
  switch (verb.toLowerCase()) {
    case "":
      return status(asker, asker.servers());
    case "tools":
      return rest ? findTools(asker, rest) : listTools(asker);
    case "grants":
      return listGrants(asker);
    case "revoke":
      return rest ? revoke(asker, unquoted(rest)) : HELP;
    case "reconnect":
      return rest ? reconnect(asker, unquoted(rest)) : HELP;
    default:
      return HELP;
  }
}

function unquoted(name: string): string {
  return name.replace(/^[`"<]|[`">]$/g, "");
}

function status({ person }: Asker, servers: readonly ServerSnapshot[]): string {
  if (servers.length === 0) return "There is no MCP server here that you may use.";
  const lines = servers.flatMap(({ key, status, tools, error }) => [
    `${key}: ${status.replaceAll("_", " ")}, ${tools.length} ${tools.length === 1 ? "tool" : "tools"}`,
    // An error can name paths and addresses.
    ...(error && mayApprove(person, person) ? [`  ${clip(error, MOST.error)}`] : []),
  ]);
  return block(lines);
}

function listTools({ servers }: Asker): string {
  const offering = servers().filter(({ tools }) => tools.length > 0);
  if (offering.length === 0) return "There are no tools here that you may use.";
  const share = Math.max(MOST.about, Math.floor(MOST.namesChars / offering.length));
  const lines = offering.map(
    ({ key, tools }) => `${key}: ${clip(tools.map(({ name }) => name).join(", "), share)}`,
  );
  return `${block(lines)}\nAdd some words to find one, as in ${code("/mcp tools send email")}.`;
}

async function findTools({ ports, servers }: Asker, words: string): Promise<string> {
  const keys = new Set(servers().map(({ key }) => key));
  const found = await ports.servers.searchTools(words, {
    limit: MOST.matches,
    servers: (key) => keys.has(key),
  });
  const lines = found.map(
    (tool) => `${labelOf(tool)}  ${clip(tool.description?.replace(/\s+/g, " ") ?? "", MOST.about)}`,
  );
  return lines.length > 0 ? block(lines) : "No tool matches those words.";
}

/** Those that are in force: one for a tool or an entry that has since changed is not. */
async function listGrants({ ports, person, servers }: Asker): Promise<string> {
  const tools = servers().flatMap(({ key, tools }) =>
    tools.map(({ name }) => ({ kind: "tool" as const, server: key, name })),
  );
  const labels: string[] = [];
  for (const tool of tools) {
    const granted = await ports.grants.read({ personId: person.id, ...tool });
    const holds =
      granted && isGrantable(ports.servers, tool) && stillBinds(granted, bindingOf(ports.servers, tool));
    if (holds) labels.push(labelOf(tool));
  }
  if (labels.length === 0) return 'You have not said "always" to any tool.';
  return `These run for you without asking:\n${block(labels)}\nTake one back with ${code("/mcp revoke <server/tool>")}.`;
}

async function revoke({ ports, person }: Asker, label: string): Promise<string> {
  // A server's key and a tool's name may each hold a slash.
  for (const { index } of label.slice(0, 300).matchAll(/\//g)) {
    const key = { personId: person.id, server: label.slice(0, index), name: label.slice(index + 1) };
    if (!(await ports.grants.read(key))) continue;
    await ports.grants.delete(key);
    return `I will ask again before ${code(label)} runs.`;
  }
  return `You have not said "always" to ${code(clip(label, MOST.about))}. ${code("/mcp grants")} lists what you have.`;
}

async function reconnect(asker: Asker, server: string): Promise<string> {
  const { ports, person, servers } = asker;
  if (!mayApprove(person, person))
    return `Only those who may approve can reconnect a server. ${howToBeEntitled(person)}`;
  const keys = servers().map(({ key }) => key);
  if (!keys.includes(server))
    return `There is no server ${code(clip(server, MOST.about))}.${didYouMean(server, keys, code)}`;
  try {
    await ports.servers.restartConnection(server);
  } catch (error) {
    return block([clip(messageOf(error), MOST.error)]);
  }
  return status(
    asker,
    servers().filter(({ key }) => key === server),
  );
}
