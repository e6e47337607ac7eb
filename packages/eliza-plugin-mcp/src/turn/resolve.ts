import { cutMiddle } from "@dustbridge/mcp-core/content";
import { messageOf } from "@dustbridge/mcp-core/errors";
import { type ServerSnapshot, UriTemplate, validateArguments } from "@dustbridge/mcp-core/hub";
import { didYouMean, foldName } from "@dustbridge/mcp-core/suggest";
import { notices } from "../approvals/notices.ts";
import { quote } from "../prompt/quoting.ts";
import { type Entry, promptEntry, toolEntry } from "../prompts/listing.ts";
import { type Call, labelOf } from "../storage/records.ts";
import { BadRequest, type Wanted } from "./requests.ts";

const LONGEST_FEEDBACK = 6000;

/** Finds what the model meant and checks the arguments. It forgives spelling, but never picks between two. */
export function resolve(wanted: Wanted, all: readonly ServerSnapshot[]): Call {
  const servers = serversFor(wanted, all);
  if (wanted.kind === "resource") return resolveResource(wanted, servers);
  const { kind, arguments: args } = wanted;
  if (kind === "tool") {
    const tool = findOne(wanted, servers, (server) => server.tools);
    check(tool, validateArguments(tool.inputSchema, args), () => toolEntry(tool));
    return { kind, server: tool.server, name: tool.name, arguments: args };
  }
  const prompt = findOne(wanted, servers, (server) => server.prompts);
  const missing = (prompt.arguments ?? []).filter(({ name, required }) => required && !(name in args));
  check(
    prompt,
    missing.map(({ name }) => `${quote(name)} is required.`),
    () => promptEntry(prompt),
  );
  return { kind, server: prompt.server, name: prompt.name, arguments: asStrings(args) };
}

/** The one server that the model named, or all of them if it named none. */
export function serversFor({ server }: Wanted, all: readonly ServerSnapshot[]): readonly ServerSnapshot[] {
  if (server === undefined) return all;
  const exact = all.filter(({ key }) => key === server);
  const found = exact.length > 0 ? exact : all.filter(({ key }) => foldName(key) === foldName(server));
  if (found.length === 1) return found;
  const keys = all.map(({ key }) => key);
  throw new BadRequest(`There is no server ${quote(server)}.${didYouMean(server, keys, quote)}`);
}

function findOne<Item extends { name: string }>(
  { kind, name }: Wanted,
  servers: readonly ServerSnapshot[],
  itemsOf: (server: ServerSnapshot) => readonly Item[],
): Item & { server: string } {
  const matching = (spell: (name: string) => string): (Item & { server: string })[] => {
    const wanted = spell(name);
    return servers.flatMap((server) =>
      itemsOf(server)
        .filter((item) => spell(item.name) === wanted || spell(`${server.key}/${item.name}`) === wanted)
        .map((item) => ({ ...item, server: server.key })),
    );
  };
  const exact = matching(String);
  const [found, ...rivals] = exact.length > 0 ? exact : matching(foldName);
  if (found && rivals.length === 0) return found;
  if (found) {
    const labels = [found, ...rivals.slice(0, 9)].map(labelOf);
    throw new BadRequest(
      `${quote(name)} could be any of ${quote(labels)}. Give the exact server and ${kind}.`,
    );
  }
  const [only] = servers;
  if (servers.length === 1 && only && only.status !== "connected") {
    throw new BadRequest(
      `The server ${quote(only.key)} is not available: ${quote(only.error ?? only.status)}`,
      notices.unavailable(only.key),
    );
  }
  const names = servers.flatMap((server) => itemsOf(server).map((item) => item.name));
  throw new BadRequest(`There is no ${kind} ${quote(name)}.${didYouMean(name, names, quote)}`);
}

/** A server may serve URIs that it does not list, such as the links in its results. */
function resolveResource({ name, arguments: args }: Wanted, servers: readonly ServerSnapshot[]): Call {
  const lists = ({ resources, resourceTemplates }: ServerSnapshot): boolean =>
    resources.some(({ uri }) => uri === name) ||
    resourceTemplates.some(({ uriTemplate }) => uriTemplate === name);
  const [server, ...rivals] = servers.length === 1 ? servers : servers.filter(lists);
  if (!server || rivals.length > 0) throw new BadRequest(`Say which server has ${quote(name)}.`);
  const isTemplate = server.resourceTemplates.some(({ uriTemplate }) => uriTemplate === name);
  return {
    kind: "resource",
    server: server.key,
    name: isTemplate ? expand(name, args) : name,
    arguments: {},
  };
}

function expand(uriTemplate: string, args: Record<string, unknown>): string {
  try {
    const inPath = new UriTemplate(uriTemplate.replace(/\{[?&][^{}]*\}/g, "")).variableNames;
    const missing = inPath.filter((variable) => !(variable in args));
    if (missing.length > 0) throw new Error(`Fill in ${quote(missing)}.`);
    return new UriTemplate(uriTemplate).expand(asStrings(args));
  } catch (error) {
    throw new BadRequest(`${quote(uriTemplate)} is a template. ${messageOf(error)}`);
  }
}

function asStrings(args: Record<string, unknown>): Record<string, string> {
  const text = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value));
  return Object.fromEntries(Object.entries(args).map(([key, value]) => [key, text(value)]));
}

function check(
  target: Pick<Call, "server" | "name">,
  problems: readonly string[],
  entryOf: () => Entry,
): void {
  if (problems.length === 0) return;
  const feedback = `The arguments do not fit: ${quote(problems.join(" "))}\n${entryOf().full}`;
  throw new BadRequest(cutMiddle(feedback, LONGEST_FEEDBACK), notices.badArguments(target, problems));
}
