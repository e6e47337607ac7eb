import { createHash } from "node:crypto";
import { cutMiddle } from "@dustbridge/mcp-core/content";
import { isRecord, withSortedKeys } from "@dustbridge/mcp-core/json";
import { withForm } from "../prompt/forms.ts";
import { quote } from "../prompt/quoting.ts";
import type { Move } from "../room/events.ts";
import type { Call, Person, PlannedCall, Search } from "../room/room.ts";
import {
  type Access,
  accessOf,
  bindingOf,
  isGrantable,
  isReadOnly,
  needsApproval,
  withGrant,
} from "./access.ts";
import type { CatalogueView } from "./catalogue.ts";
import type { RoomContext, Servers } from "./ports.ts";
import { awaitServers } from "./startup.ts";
import { BadTag, readTags, type Written } from "./tags/read-tags.ts";
import { resolve, serversFor } from "./tags/resolve.ts";
import { badArguments } from "./wording/notices.ts";

const LONGEST_FEEDBACK = 6000;
/** For checking all of a step's arguments. What is left unchecked is left to the server. */
const CHECK_MS = 1000;

const NO_MOVE: Move = { calls: [], shown: [], reads: [], stop: false };

interface Step {
  context: RoomContext;
  requester: Person;
  access: Access;
  /** The tools whose signatures the model has seen. */
  shown: readonly string[];
}

/** Turns a model's tags into what the room is to do. If one call is unsound, none is made. */
export async function readMove(
  context: RoomContext,
  requester: Person,
  tags: readonly string[],
  shown: readonly string[],
): Promise<Move> {
  let stop = false;
  try {
    const written = readTags(tags);
    stop = written.stop;
    return await check({ context, requester, shown, access: accessOf(context, requester) }, written);
  } catch (error) {
    if (!(error instanceof BadTag)) throw error;
    return { ...NO_MOVE, stop, failure: { problem: error.message, reason: error.reason } };
  }
}

async function check(step: Step, { calls, searches, reads, stop }: Written): Promise<Move> {
  const { access, context } = step;
  const { servers } = context.ports;
  const named = calls.map((call) => call.server && serversFor(call, servers.catalogue())[0]?.key);
  // Refused by its server's name alone, so that no feedback gives that server's tools away.
  const barred = named.find((server) => server && !access.mayUse(server));
  if (barred) return { ...NO_MOVE, barred };
  await awaitServers(servers, named);

  const offered = servers.catalogue().filter(({ key }) => access.mayUse(key));
  const resolved = calls.map((call) => resolve(call, offered));
  const planned = await planCalls(step, resolved);
  const found = searches.length > 0 ? await search(access.catalogue(), searches, step.shown) : undefined;
  return { calls: planned, search: found?.search, shown: found?.shown ?? [], reads, stop };
}

async function planCalls(
  { context, requester, access }: Step,
  calls: readonly Call[],
): Promise<PlannedCall[]> {
  const { servers } = context.ports;
  const planned: PlannedCall[] = [];
  let checkMsLeft = CHECK_MS;
  for (const call of calls) {
    const filled = await access.results.resolve(call.server, call.arguments);
    if (!filled.ok) throw new BadTag(filled.problem);
    const deadline = performance.now() + checkMsLeft;
    const problems = problemsOf(servers, { ...call, arguments: filled.arguments }, deadline);
    checkMsLeft = deadline - performance.now();
    if (problems.length > 0) throw misfit(access.catalogue(), call, problems);

    const passes = filled.references.map(({ ref, name, bytes, opening }) => ({ ref, name, bytes, opening }));
    const gate = needsApproval(servers, call, filled.crossesServers)
      ? { binding: bindingOf(servers, call), isGrantable: isGrantable(servers, call), passes }
      : undefined;
    const unapproved = { call, key: callKeyOf(call), isReadOnly: isReadOnly(servers, call), gate };
    planned.push(await withGrant(context.ports, requester, unapproved));
  }
  return planned;
}

function problemsOf(
  servers: Servers,
  { kind, server, name, arguments: args }: Call,
  deadline: number,
): string[] {
  if (kind === "tool") return servers.validateArguments(server, name, args, { deadline });
  const prompts = kind === "prompt" ? servers.catalogue().find(({ key }) => key === server)?.prompts : [];
  const fields = prompts?.find((prompt) => prompt.name === name)?.arguments ?? [];
  return fields
    .filter((field) => field.required && !(field.name in args))
    .map((field) => `${quote(field.name)} is required.`);
}

function misfit(catalogue: CatalogueView, call: Call, problems: readonly string[]): BadTag {
  const signature = catalogue.describe(
    call.server,
    call.name,
    call.kind === "prompt" ? "prompt" : "tool",
  ).text;
  const feedback = `The arguments do not fit: ${quote(problems.join(" "))}\n${signature}`;
  return new BadTag(cutMiddle(feedback, LONGEST_FEEDBACK), badArguments(call, problems));
}

/** The same whatever order the model wrote the arguments in. */
export function callKeyOf(call: Call): string {
  const sorted = (_key: string, value: unknown): unknown =>
    isRecord(value) && Object.getPrototypeOf(value) === Object.prototype ? withSortedKeys(value) : value;
  return createHash("sha256").update(JSON.stringify(call, sorted)).digest("base64url").slice(0, 22);
}

async function search(
  catalogue: CatalogueView,
  searches: readonly string[],
  shown: readonly string[],
): Promise<{ search: Search; shown: string[] }> {
  const tools = await catalogue.search("tool", searches, shown);
  const others = await otherListings(catalogue, ["resource", "prompt"], searches);
  const listing = [tools.text, ...others].join("\n");
  return { search: { needs: [...searches], listing }, shown: tools.shown };
}

export function otherListings(
  catalogue: CatalogueView,
  kinds: readonly ("resource" | "prompt")[],
  searches: readonly string[],
): Promise<string[]> {
  const offered = kinds.filter((kind) => catalogue.offers(kind));
  return Promise.all(
    offered.map(async (kind) => withForm(kind, (await catalogue.search(kind, searches)).text)),
  );
}
