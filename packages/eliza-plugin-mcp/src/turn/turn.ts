import { randomUUID } from "node:crypto";
import type { IAgentRuntime, Media, Memory } from "@elizaos/core";
import { wordsForAgent } from "../approvals/addressee.ts";
import { type Heard, hear } from "../approvals/hearing.ts";
import type { McpService } from "../eliza/service/mcp-service.ts";
import type { CallKind, Chain, Outcome, Person, RoomRecord } from "../storage/records.ts";
import { Rooms } from "../storage/rooms.ts";
import { ParkedCalls } from "./parked.ts";

/** What all turns of one running agent share. */
interface Shared {
  /** Tells this run of the agent from earlier ones. */
  process: string;
  rooms: Rooms;
  parked: ParkedCalls;
  turns: WeakMap<Memory, Promise<Turn>>;
}

/** What the plugin knows and owes while the host deals with one message. */
export interface Turn extends Omit<Shared, "turns">, Omit<Heard, "notices"> {
  runtime: IAgentRuntime;
  service: McpService;
  message: Memory;
  /** The room as it stood once the message had been heard. */
  room: RoomRecord;
  /** What the person has yet to be sent. */
  outbox: { texts: string[]; media: Media[] };
  hasReplied: boolean;
  hasFailed?: boolean;
  /** The plugin sees the request through and has the last word, so that no further step or action adds to it. */
  isTakenOver: boolean;
  outcomes: Outcome[];
  /** Multi-step mode: what the host's model is to read of the step just taken. */
  stepText?: string;
}

const sharedByService = new WeakMap<McpService, Shared>();

/** The same turn for every provider, action and evaluator that sees `message`. None until the service is up. */
export async function turnOf(runtime: IAgentRuntime, message: Memory): Promise<Turn | undefined> {
  const service = runtime.getService("mcp") as McpService | null;
  if (!service) return undefined;
  const shared = sharedByService.get(service) ?? {
    process: randomUUID(),
    rooms: new Rooms(runtime),
    parked: new ParkedCalls(),
    turns: new WeakMap(),
  };
  sharedByService.set(service, shared);
  const turn = shared.turns.get(message) ?? begin(runtime, service, message, shared);
  shared.turns.set(message, turn);
  return turn;
}

/** The turn that the hooks may act on. None in a muted room, and none in an agent without servers. */
export async function begunTurnOf(runtime: IAgentRuntime, message: Memory): Promise<Turn | undefined> {
  const service = runtime.getService("mcp") as McpService | null;
  if (!service?.catalogue().some(({ status }) => status !== "disabled")) return undefined;
  return sharedByService
    .get(service)
    ?.turns.get(message)
    ?.catch(() => undefined);
}

export async function speakerOf(runtime: IAgentRuntime, message: Memory): Promise<Person> {
  const inOwnChat =
    message.content.source === "client_chat" || (await runtime.getRoom(message.roomId))?.type === "API";
  return { id: message.entityId, inOwnChat };
}

/** In multi-step mode, it starts with what the turn's earlier steps did. */
export async function newChain({ runtime, message, outcomes }: Turn, kind: CallKind): Promise<Chain> {
  const requester = await speakerOf(runtime, message);
  const request = message.content.text ?? "";
  return { request, requester, kind, searches: [], outcomes: [...outcomes], steps: 0 };
}

function begin(runtime: IAgentRuntime, service: McpService, message: Memory, shared: Shared): Promise<Turn> {
  const { process, rooms, parked } = shared;
  const listen = async (room: RoomRecord): Promise<Heard> => {
    const isQuiet = !room.waiting && room.running.length === 0;
    if (isQuiet || message.entityId === runtime.agentId) return { isAnswer: false, notices: [] };
    return hear(service, process, room, {
      messageId: message.id,
      sentAt: message.createdAt,
      text: await wordsForAgent(runtime, message),
      speaker: await speakerOf(runtime, message),
    });
  };
  return rooms.update(message.roomId, async (room) => {
    const { notices, ...heard } = await listen(room);
    const outbox = { texts: notices, media: [] };
    return {
      runtime,
      service,
      message,
      process,
      rooms,
      parked,
      room,
      ...heard,
      outbox,
      hasReplied: false,
      isTakenOver: heard.isAnswer,
      outcomes: [],
    };
  });
}
