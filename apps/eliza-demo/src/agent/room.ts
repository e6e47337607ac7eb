import { randomUUID } from "node:crypto";
import {
  ChannelType,
  type Content,
  type IAgentRuntime,
  type Media,
  type Memory,
  type UUID,
} from "@elizaos/core";

export interface Room {
  id: UUID;
  /** Who speaks to the agent. */
  person: UUID;
  type: ChannelType;
  source: string;
  /** Hears each reply as it is sent, during its turn or after it. */
  onReply?(reply: Content): void;
}

export const newId = (): UUID => randomUUID() as UUID;

/** By default, a person alone with the agent in its own chat, where they may approve what they ask for. */
export function newRoom(overrides: Partial<Room> = {}): Room {
  return { id: newId(), person: newId(), type: ChannelType.DM, source: "client_chat", ...overrides };
}

/** Does a connector's work for one message: joins the room, hands the message over and stores each reply. */
export async function converse(
  runtime: IAgentRuntime,
  text: string,
  room: Room,
  attachments?: Media[],
): Promise<Content[]> {
  const { id: roomId, person, source, type } = room;
  const { agentId } = runtime;
  const memoryOf = (entityId: UUID, content: Content): Memory => {
    return { id: newId(), entityId, agentId, roomId, content, createdAt: Date.now() };
  };
  await runtime.ensureConnection({
    entityId: person,
    roomId,
    worldId: roomId,
    channelId: roomId,
    name: "Visitor",
    userName: "visitor",
    source,
    type,
  });

  const replies: Content[] = [];
  const message = memoryOf(person, { text, source, channelType: type, attachments });
  await runtime.messageService?.handleMessage(runtime, message, async (content) => {
    if (!content.text && !content.attachments?.length) return [];
    replies.push(content);
    room.onReply?.(content);
    const reply = memoryOf(agentId, content);
    await runtime.createMemory(reply, "messages");
    return [reply];
  });
  return replies;
}
