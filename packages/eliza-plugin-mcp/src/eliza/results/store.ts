import { createHash, randomUUID } from "node:crypto";
import { messageOf } from "@dustbridge/mcp-core/errors";
import { parseIfJson } from "@dustbridge/mcp-core/json";
import type { IAgentRuntime } from "@elizaos/core";
import { z } from "zod";
import type { Numbers, ResultStore } from "../../agent/results/store.ts";
import { type StoredResult, storedResultSchema } from "../../agent/results/stored-result.ts";
import type { ResultFiles } from "./result-files.ts";

/** A source that is cited again after this many others gets a new number. */
const MOST_SOURCES_KNOWN = 500;

const countersSchema = z.object({
  version: z.literal(1),
  /** Random, so that a room whose database was reset never finds the files from before. */
  folder: z.uuid(),
  lastResult: z.int(),
  lastSource: z.int(),
  knownSources: z.array(z.tuple([z.string(), z.int()])),
});

type Counters = z.infer<typeof countersSchema>;

/**
 * Content is on disk. The counters are in the database, with the jobs that use the numbers, so that a lost
 * disk never gives a waiting call's `r3` to other content.
 */
export class ElizaResultStore implements ResultStore {
  readonly #runtime: IAgentRuntime;
  readonly #files: ResultFiles;
  readonly #lastInLine = new Map<string, Promise<unknown>>();

  constructor(runtime: IAgentRuntime, files: ResultFiles) {
    this.#runtime = runtime;
    this.#files = files;
  }

  async takeNumbers(roomId: string, sourceKeys: readonly (string | undefined)[]): Promise<Numbers> {
    const take = (): Promise<Numbers> => this.#take(roomId, sourceKeys);
    const mine = (this.#lastInLine.get(roomId) ?? Promise.resolve()).then(take, take);
    this.#lastInLine.set(roomId, mine);
    try {
      return await mine;
    } finally {
      if (this.#lastInLine.get(roomId) === mine) this.#lastInLine.delete(roomId);
    }
  }

  async save(roomId: string, result: StoredResult): Promise<void> {
    const { folder } = await this.#counters(roomId);
    await this.#files.write(folder, `${result.ref}.json`, JSON.stringify(result)).catch(this.#report);
  }

  async load(roomId: string, number: number): Promise<StoredResult | "gone" | "unknown"> {
    const { folder, lastResult } = await this.#counters(roomId);
    if (number > lastResult) return "unknown";
    const json = await this.#files.read(folder, `r${number}.json`).catch(this.#report);
    if (json === undefined) return "gone";
    const { data: result } = storedResultSchema.safeParse(parseIfJson(json));
    if (!result) throw new Error("Its file is damaged, or was written by a newer MCP plugin.");
    return this.#files.hasExpired(result.keptAt) ? "gone" : result;
  }

  /** The log gets the path. A chat gets only the code. */
  readonly #report = (error: unknown): never => {
    this.#runtime.logger.warn(`MCP results on disk: ${messageOf(error)}`);
    const { code } = error as NodeJS.ErrnoException;
    throw code ? new Error(`The agent's disk failed with ${code}. See the agent's log.`) : error;
  };

  async #take(roomId: string, sourceKeys: readonly (string | undefined)[]): Promise<Numbers> {
    const counters = await this.#counters(roomId);
    const known = new Map(counters.knownSources);
    const sources = sourceKeys.map((key) => {
      if (key === undefined) return ++counters.lastSource;
      const hash = createHash("sha256").update(key).digest("base64url").slice(0, 22);
      const number = known.get(hash) ?? ++counters.lastSource;
      known.set(hash, number);
      return number;
    });
    counters.lastResult++;
    counters.knownSources = [...known].slice(-MOST_SOURCES_KNOWN);
    const isStored = await this.#runtime.setCache(keyOf(roomId), counters);
    if (!isStored) throw new Error("The agent's database failed. See the agent's log.");
    return { ref: `r${counters.lastResult}`, sources };
  }

  async #counters(roomId: string): Promise<Counters> {
    const stored = await this.#runtime.getCache<unknown>(keyOf(roomId));
    if (!stored) return { version: 1, folder: randomUUID(), lastResult: 0, lastSource: 0, knownSources: [] };
    const { data: counters } = countersSchema.safeParse(stored);
    if (counters) return counters;
    throw new Error(
      `The cache entry "${keyOf(roomId)}" was written by a newer MCP plugin. Upgrade the plugin.`,
    );
  }
}

function keyOf(roomId: string): string {
  return `mcp:results:${roomId}`;
}
