import type { IAgentRuntime } from "@elizaos/core";
import { readStored, writeStored } from "./cache.ts";
import type { RoomRecord } from "./records.ts";

/** One record for each room in the agent's database. Nothing about an idle room stays in memory. */
export class Rooms {
  readonly #runtime: IAgentRuntime;
  readonly #lastInLine = new Map<string, Promise<unknown>>();

  constructor(runtime: IAgentRuntime) {
    this.#runtime = runtime;
  }

  /** Lets `edit` read and change the record while no other turn can, and resolves once that is stored. */
  async update<Result>(
    roomId: string,
    edit: (room: RoomRecord) => Result | Promise<Result>,
  ): Promise<Result> {
    const apply = (): Promise<Result> => this.#apply(`mcp:room:${roomId}`, edit);
    const mine = (this.#lastInLine.get(roomId) ?? Promise.resolve()).then(apply, apply);
    this.#lastInLine.set(roomId, mine);
    try {
      return await mine;
    } finally {
      if (this.#lastInLine.get(roomId) === mine) this.#lastInLine.delete(roomId);
    }
  }

  async #apply<Result>(key: string, edit: (room: RoomRecord) => Result | Promise<Result>): Promise<Result> {
    const room = (await readStored<RoomRecord>(this.#runtime, key)) ?? { recent: [], running: [] };
    const before = JSON.stringify(room);
    const result = await edit(room);
    if (JSON.stringify(room) !== before) await writeStored(this.#runtime, key, room);
    return result;
  }
}
