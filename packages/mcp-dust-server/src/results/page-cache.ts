import type { CallToolResult, InputRequiredResult } from "@modelcontextprotocol/server";

const LIFETIME_MS = 60_000;
const MOST_KEPT = 8;

/**
 * Keeps a long text for the call that asks for its next page. Dust sends it only whole, so fetching it for
 * each page would cost the square of its length. A call that finds nothing here just fetches it again.
 */
export class PageCache<Whole> {
  #kept = new Map<string, { whole: Whole; expiry: NodeJS.Timeout }>();
  #owner = "";

  /** The same store under the same limit, in which `owner` finds only what they kept. */
  ownedBy(owner: string): PageCache<Whole> {
    const view = new PageCache<Whole>();
    view.#kept = this.#kept;
    view.#owner = owner;
    return view;
  }

  /** Finds only what was kept for exactly this offset, and only once. */
  take(name: readonly string[], offset = 0): Whole | undefined {
    return this.#remove(JSON.stringify([this.#owner, name, offset]));
  }

  /** Keeps `whole` if `page` has a `next_offset`, and returns the page. */
  keep<Page extends CallToolResult | InputRequiredResult>(
    name: readonly string[],
    whole: Whole,
    page: Page,
  ): Page {
    const offset = (page.structuredContent as { next_offset?: number } | undefined)?.next_offset;
    if (offset === undefined) return page;
    const key = JSON.stringify([this.#owner, name, offset]);
    this.#remove(key);
    this.#kept.set(key, { whole, expiry: setTimeout(() => this.#remove(key), LIFETIME_MS).unref() });
    for (const oldest of [...this.#kept.keys()].slice(0, -MOST_KEPT)) this.#remove(oldest);
    return page;
  }

  #remove(key: string): Whole | undefined {
    const entry = this.#kept.get(key);
    clearTimeout(entry?.expiry);
    this.#kept.delete(key);
    return entry?.whole;
  }
}
