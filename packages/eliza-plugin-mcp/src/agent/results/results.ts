import { withoutBase64 } from "@dustbridge/mcp-core/content";
import { messageOf } from "@dustbridge/mcp-core/errors";
import { clip } from "@dustbridge/mcp-core/text";
import { matchesIn, pageOf } from "../../prompt/result-pages.ts";
import type { ReadRequest } from "../../room/room.ts";
import { appendSources, citedIn } from "./citations.ts";
import type { Returned } from "./contents.ts";
import { type Kept, keepResult, type Origin } from "./keep.ts";
import { type Resolved, resolveReferences } from "./references.ts";
import { type Caller, type Found, lookUp, type ResultStore } from "./store.ts";
import { isImage, type Part, type StoredFile } from "./stored-result.ts";

export type { Returned } from "./contents.ts";
export type { Kept, Origin } from "./keep.ts";
export type { Resolved } from "./references.ts";
export type { Caller } from "./store.ts";

interface Reading {
  ok: boolean;
  text: string;
}

/** A room's results, as one person may use them. No method rejects. */
export interface Results {
  /** Numbers results in the order in which it is called. */
  keep(origin: Origin, returned: Returned): Promise<Kept>;
  read(request: ReadRequest): Promise<Reading>;
  /** Expands the references in the arguments of a call to `server`. */
  resolve(server: string, args: Record<string, unknown>): Promise<Resolved>;
  /** Adds the source of each `[1]` that the reply cites from `refs` without its link. */
  withSources(reply: string, refs: readonly string[]): Promise<string>;
}

export interface ResultPorts {
  store: ResultStore;
  /** Rejects if the agent has no image model, or it fails. */
  askAboutImage(image: StoredFile, question: string): Promise<string>;
  resultBudget: number;
}

export function createResults(ports: ResultPorts, caller: Caller): Results {
  const { store, resultBudget } = ports;
  const find = (ref: string): Promise<Found> =>
    lookUp(store, caller, ref).catch((error: unknown) => ({
      ok: false,
      problem: `${ref} cannot be opened: ${messageOf(error)}`,
    }));

  return {
    keep: (origin, returned) => keepResult({ store, caller, resultBudget }, origin, returned),
    async read(request) {
      const found = await find(request.read);
      return found.ok ? read(ports, found.part, request) : { ok: false, text: found.problem };
    },
    resolve: (server, args) => resolveReferences(server, args, find),
    async withSources(reply, refs) {
      if (citedIn(reply).size === 0) return reply;
      const lists: string[][] = [];
      for (const ref of new Set(refs)) {
        const found = await find(ref);
        if (found.ok) lists.push(found.result.sources);
      }
      return appendSources(reply, lists.flat());
    },
  };
}

async function read(ports: ResultPorts, part: Part, request: ReadRequest): Promise<Reading> {
  const { read: ref, offset = 0, find, question } = request;
  const { resultBudget } = ports;
  if (question !== undefined) {
    if (!part.file || !isImage(part.file)) {
      return { ok: false, text: `${ref} is not an image. Read it with "offset" or "find".` };
    }
    try {
      return { ok: true, text: clip(await ports.askAboutImage(part.file, question), resultBudget) };
    } catch (error) {
      return {
        ok: false,
        text: `${ref} could not be looked at: ${clip(withoutBase64(messageOf(error)), 300)}`,
      };
    }
  }

  const view = withoutBase64(part.view);
  if (!Number.isInteger(offset) || offset < 0 || offset > view.length) {
    return { ok: false, text: `${ref} has ${view.length} characters. Give an offset from 0 up to that.` };
  }
  const text = find?.trim()
    ? matchesIn(ref, view, { words: find, offset }, resultBudget)
    : pageOf(ref, view, offset, resultBudget);
  return { ok: true, text };
}
