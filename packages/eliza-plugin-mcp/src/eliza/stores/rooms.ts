import { randomInt } from "node:crypto";
import type { IAgentRuntime, UUID } from "@elizaos/core";
import { emptyRoom, type Room } from "../../room/room.ts";
import type { Settings } from "../../settings/settings.ts";
import { readStored, writeStored } from "./cache.ts";
import { fromVersion1, type RoomV1 } from "./rooms-v1.ts";

const VERSION = 2;
const WITH_TASKS = { key: "mcp:tasks", version: 1 };

/** One record for each room in the agent's cache, and a list of the rooms to open at the next start. */
export class RoomStore {
  readonly #runtime: IAgentRuntime;
  readonly #settings: Settings;
  #withTasks: Promise<readonly string[]>;

  constructor(runtime: IAgentRuntime, settings: Settings) {
    this.#settings = settings;
    this.#runtime = runtime;
    this.#withTasks = readStored(runtime, WITH_TASKS.key, WITH_TASKS.version).then(
      (stored) => (stored?.value ?? []) as string[],
    );
  }

  /** The rooms in which a server's task is under way. */
  withTasks(): Promise<readonly string[]> {
    return this.#withTasks;
  }

  async read(roomId: string): Promise<Room> {
    const stored = await readStored(this.#runtime, `mcp:room:${roomId}`, VERSION);
    if (stored?.version === VERSION) return stored.value as Room;
    const room = emptyRoom(randomInt(9000));
    if (!stored) return room;
    const old = stored.value as RoomV1;
    const isUndisturbed =
      old.waiting !== undefined && (await this.#isQuietSince(roomId, old.waiting.askedAt));
    const { operators, maxSteps, maxRetries } = this.#settings;
    return fromVersion1(old, room, {
      isUndisturbed,
      operators,
      limits: { maxSteps, maxRetries },
      now: Date.now(),
    });
  }

  async write(roomId: string, room: Room): Promise<void> {
    await writeStored(this.#runtime, `mcp:room:${roomId}`, VERSION, room);
    const hasTask = room.jobs.some(({ running }) => running.some(({ task }) => task));
    this.#withTasks = this.#withTasks.then((roomIds) => this.#list(roomIds, roomId, hasTask));
    // Without the list, a task is still picked up at its room's next message.
    await this.#withTasks.catch(() => {});
  }

  async #list(roomIds: readonly string[], roomId: string, hasTask: boolean): Promise<readonly string[]> {
    if (roomIds.includes(roomId) === hasTask) return roomIds;
    const listed = hasTask ? [...roomIds, roomId] : roomIds.filter((id) => id !== roomId);
    return writeStored(this.#runtime, WITH_TASKS.key, WITH_TASKS.version, listed).then(
      () => listed,
      () => roomIds,
    );
  }

  async #isQuietSince(roomId: string, start: number): Promise<boolean> {
    const { agentId } = this.#runtime;
    const latest = await this.#runtime.getMemories({ tableName: "messages", roomId: roomId as UUID, start });
    return latest.every(({ entityId, createdAt = 0 }) => entityId === agentId || createdAt <= start);
  }
}
