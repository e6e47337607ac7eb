import { type Channel, INSTRUCTIONS, plannerText } from "../prompt/planner.ts";
import { briefingOf, type Line } from "../prompt/step.ts";
import { tracesText } from "../prompt/traces.ts";
import type { RoomEvent } from "../room/events.ts";
import { type CallKind, labelOf, type Person, type Room, type Trace } from "../room/room.ts";
import { type Access, accessOf, hasApprover } from "./access.ts";
import type { Listing } from "./catalogue.ts";
import { otherListings, readMove } from "./move.ts";
import type { Place } from "./ports.ts";
import { awaitAnyServer } from "./startup.ts";

/** What a model is told of the servers and the room before a job's first step. */

/** Characters about tools, once the planner has chosen one. Its server's other tools come with its result. */
const AFTER_FIRST_CALL = 1000;

/** A message that the planner may make a job of. */
export interface Wish {
  person: Person;
  text: string;
  /** The room's messages before it, oldest first. */
  earlier: readonly Line[];
  heardAt: number;
}

/** The planner's decision to act on a message. */
export interface Order extends Wish {
  /** What its action uses. */
  kind: CallKind;
  tags: readonly string[];
  files: readonly { ref: string; text: string }[];
  /** A call that ended after this is news to the person, so they cannot be asking for it again. */
  newsSince: number;
}

/** Empty for a person who may use no server. */
export async function briefPlanner(place: Place, room: Room, wish: Wish, channel: Channel): Promise<string> {
  const access = accessOf(place, wish.person, wish.heardAt);
  if (access.catalogue().servers.length === 0) return "";
  const traces = tracesFor(access, room);
  const tools = await overview(access, wish, traces, { reserved: `${INSTRUCTIONS[channel]}\n`.length });
  const { mayUse } = access;
  const personId = wish.person.id;
  return plannerText({
    channel,
    tools: tools.text,
    traces: tracesText(traces),
    jobs: room.jobs,
    personId,
    mayUse,
  });
}

export async function startOf(place: Place, room: Room, order: Order): Promise<RoomEvent> {
  const { servers } = place.ports;
  const { person, text, earlier, kind, tags, files, heardAt } = order;
  await awaitAnyServer(servers);
  const access = accessOf(place, person, heardAt);
  const traces = tracesFor(access, room).filter(({ ref }) => !files.some((file) => file.ref === ref));
  const move = tags.length > 0 ? await readMove(place, person, tags, []) : undefined;
  const tools = await overview(access, order, traces, move?.calls.length ? { budget: AFTER_FIRST_CALL } : {});
  const otherKinds = (["resource", "prompt"] as const).filter((other) => other === kind || !move);
  const listings = [tools.text, ...(await otherListings(access.catalogue(), otherKinds, [text]))];
  const { maxSteps, maxRetries } = servers.settings;
  const job = {
    requester: person,
    hasApprover: hasApprover(servers, person),
    startedAt: heardAt,
    text,
    briefing: briefingOf({
      listings,
      traces: tracesText(traces),
      earlier,
      request: text,
      files,
      now: new Date(),
    }),
    quoted: traces.filter(({ text }) => text).map(({ ref }) => ref),
    shown: tools.shown,
    limits: { maxSteps, maxRetries },
  };
  return { type: "started", job, move, newsSince: order.newsSince };
}

function tracesFor({ mayUse }: Access, { traces }: Room): Trace[] {
  return traces.filter(({ call }) => !call || mayUse(call.server));
}

function overview(
  access: Access,
  { text, earlier }: Wish,
  traces: readonly Trace[],
  size: { reserved?: number; budget?: number },
): Promise<Listing> {
  const used = traces.flatMap(({ call, name }) => (call?.kind === "tool" ? labelOf({ ...call, name }) : []));
  return access
    .catalogue()
    .overview({ request: text, earlier, recentTools: [...new Set(used.reverse())], ...size });
}
