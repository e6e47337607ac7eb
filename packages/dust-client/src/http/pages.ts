import type { CallOptions } from "../options.ts";

export interface PageOptions extends CallOptions {
  /** How many items to skip. */
  offset?: number;
  /** How many items each request asks for. Default: 100. */
  pageSize?: number;
}

/** Reads a list that Dust pages by offset, asking for each page only when it is needed. */
export async function* readPages<T>(
  readPage: (query: { offset: number; limit: number }) => Promise<{ items: T[]; total: number }>,
  { offset = 0, pageSize = 100 }: PageOptions,
): AsyncGenerator<T, void> {
  for (let next = offset; ; ) {
    const { items, total } = await readPage({ offset: next, limit: pageSize });
    yield* items;
    next += items.length;
    if (items.length === 0 || next >= total) return;
  }
}
