import type { Ports } from "./ports.ts";
import { RoomRunner } from "./room-runner.ts";

interface Opened {
  runner: Promise<RoomRunner>;
  users: number;
}

/** The rooms in which something is going on. Nothing about an idle room stays in memory. */
export class Rooms {
  readonly #ports: Ports;
  readonly #opened = new Map<string, Opened>();

  constructor(ports: Ports) {
    this.#ports = ports;
    ports.stopped.addEventListener("abort", () => {
      for (const { runner } of this.#opened.values())
        runner.then(
          (opened) => opened.close(),
          () => {},
        );
    });
  }

  /** Rejects if the room's record cannot be read. */
  use<Result>(roomId: string, work: (runner: RoomRunner) => Promise<Result>): Promise<Result> {
    const opened = this.#opened.get(roomId) ?? this.#open(roomId);
    return this.#hold(roomId, opened, opened.runner.then(work));
  }

  #open(roomId: string): Opened {
    const ports = this.#ports;
    const opened: Opened = {
      users: 0,
      runner: ports.rooms.read(roomId).then(async (room) => {
        const runner = new RoomRunner({ ports, roomId }, room, (work) => this.#hold(roomId, opened, work));
        // A room with jobs stays in memory, so any jobs in one that was just read are from before a restart.
        if (room.jobs.length > 0) await (await runner.dispatch({ type: "reopened" })).settled;
        return runner;
      }),
    };
    this.#opened.set(roomId, opened);
    return opened;
  }

  async #hold<Result>(roomId: string, opened: Opened, work: Promise<Result>): Promise<Result> {
    opened.users++;
    try {
      return await work;
    } finally {
      if (--opened.users === 0) void this.#letGoIfIdle(roomId, opened);
    }
  }

  async #letGoIfIdle(roomId: string, opened: Opened): Promise<void> {
    const runner = await opened.runner.catch(() => undefined);
    const isIdle = opened.users === 0 && (runner?.isIdle ?? true);
    if (isIdle && this.#opened.get(roomId) === opened) this.#opened.delete(roomId);
  }
}
