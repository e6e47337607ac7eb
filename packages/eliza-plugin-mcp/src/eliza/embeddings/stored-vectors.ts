import { z } from "zod";
import type { EmbeddingRuntime } from "./model.ts";
import { Vector } from "./vector.ts";

/** Vectors by the hash of their text. */
export type Vectors = Map<string, Vector>;

const VERSION = 1;

/** `probe` is what the model that made `vectors` gave for a fixed sentence. */
const pageSchema = z.object({
  version: z.literal(VERSION),
  probe: z.base64(),
  vectors: z.record(z.string(), z.base64()),
});

/**
 * One server's vectors in the agent's cache, in numbered pages so that no read or write is long.
 * They can all be made again, so a page of another version or model is passed over, and then replaced.
 */
export class StoredVectors {
  readonly #runtime: EmbeddingRuntime;
  readonly #server: string;
  readonly #probe: Vector;
  /** The hashes in each page, as it was last read or written. */
  readonly #contents = new Map<number, string>();

  constructor(runtime: EmbeddingRuntime, server: string, probe: Vector) {
    this.#runtime = runtime;
    this.#server = server;
    this.#probe = probe;
  }

  async readAll(): Promise<Vectors> {
    const all: Vectors = new Map();
    for (let number = 0; ; number++) {
      const { data: page } = pageSchema.safeParse(await this.#runtime.getCache(this.#keyOf(number)));
      if (!page || !Vector.decode(page.probe).isOfSameModelAs(this.#probe)) return all;
      for (const [hash, encoded] of Object.entries(page.vectors)) all.set(hash, Vector.decode(encoded));
      this.#contents.set(number, contentsOf(Object.keys(page.vectors)));
    }
  }

  async write(number: number, vectors: Vectors): Promise<void> {
    const contents = contentsOf(vectors.keys());
    if (this.#contents.get(number) === contents) return;
    await this.#runtime.setCache(this.#keyOf(number), {
      version: VERSION,
      probe: this.#probe.encode(),
      vectors: Object.fromEntries([...vectors].map(([hash, vector]) => [hash, vector.encode()])),
    } satisfies z.input<typeof pageSchema>);
    this.#contents.set(number, contents);
  }

  #keyOf(number: number): string {
    return `mcp:vectors:${this.#server}:${number}`;
  }
}

function contentsOf(hashes: Iterable<string>): string {
  return [...hashes].sort().join();
}
