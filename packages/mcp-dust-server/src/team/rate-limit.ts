import { LRUCache } from "lru-cache";
import { CallError } from "../errors.ts";

const WINDOW_MS = 60_000;
const MOST_SUBJECTS = 100_000;

/** Allows each subject so many questions in any sixty seconds. */
export class RateLimit {
  readonly #askedAt = new LRUCache<string, number[]>({ max: MOST_SUBJECTS });
  readonly #perMinute: number;

  constructor(perMinute: number) {
    this.#perMinute = perMinute;
  }

  /** Counts a question, or throws. One that is refused does not count. */
  count(subject: string): void {
    const now = performance.now();
    const times = this.#askedAt.get(subject) ?? [];
    this.#askedAt.set(subject, times);
    // Only the oldest of the last `perMinute` questions decides.
    const waitMs = times.length < this.#perMinute ? 0 : (times[0] ?? 0) + WINDOW_MS - now;
    if (waitMs > 0) {
      throw new CallError(
        "rate_limited",
        `You have reached this server's rate limit of ${this.#perMinute} questions a minute (MCP_RATE_LIMIT). ` +
          `Nothing was sent to Dust. Try again in ${Math.ceil(waitMs / 1000)} s.`,
      );
    }
    if (times.push(now) > this.#perMinute) times.shift();
  }
}
