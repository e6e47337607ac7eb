import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import {
  type Client,
  ProtocolError,
  ProtocolErrorCode,
  SdkError,
  SdkErrorCode,
} from "@modelcontextprotocol/client";
import { z } from "zod";
import { explainFailure } from "../connection/explain-failure.ts";
import { HubError } from "../hub-error.ts";
import { MAX_LIST_PAGES } from "../limits.ts";
import type { ServerContext } from "../server-context.ts";
import { inSeconds } from "../waiting.ts";
import { type List, ListBuilder } from "./list-builder.ts";
import type { ListKind } from "./list-kinds.ts";

const WORK_SLICE_MS = 5;
/** Resources and prompts must not keep a server's tools waiting for long. */
const SIDE_LIST_MS = 10_000;

/** The request ledger moves a page's items to `uncheckedItems`. */
const pageSchema = z.object({
  uncheckedItems: z.array(z.unknown()).nullish(),
  nextCursor: z.string().nullish(),
});

/** Reads every page. It fails only if the first one does; a later failure becomes a warning. */
export async function readList(client: Client, kind: ListKind, context: ServerContext): Promise<List> {
  const list = new ListBuilder(kind, client, context.secrets);
  if (!client.getServerCapabilities()?.[kind.capability]) return list.build();
  const timeMs = kind.capability === "tools" ? context.timeoutMs : Math.min(SIDE_LIST_MS, context.timeoutMs);
  let hasPage = false;
  try {
    for await (const items of pagesOf(client, kind.method, timeMs)) {
      hasPage = true;
      if (!(await addInSlices(list, items))) return list.build("The list is larger than the limit.");
    }
    return list.build();
  } catch (error) {
    if (error instanceof ProtocolError && error.code === ProtocolErrorCode.MethodNotFound)
      return list.build();
    const failure =
      error instanceof SdkError && error.code === SdkErrorCode.RequestTimeout
        ? new HubError("timeout", `It did not list its ${kind.noun}s within ${inSeconds(timeMs)}.`)
        : explainFailure(error);
    if (hasPage) return list.build(context.secrets.hideInDiagnostic(failure.message));
    throw failure;
  }
}

async function* pagesOf(client: Client, method: string, timeMs: number): AsyncGenerator<unknown[]> {
  const deadline = Date.now() + timeMs;
  const seen = new Set<string>();
  let cursor: string | undefined;
  while (seen.size < MAX_LIST_PAGES) {
    const params = cursor === undefined ? {} : { cursor };
    const page = await client.request({ method, params }, pageSchema, {
      timeout: Math.max(1, deadline - Date.now()),
    });
    yield page.uncheckedItems ?? [];
    cursor = page.nextCursor ?? undefined;
    if (cursor === undefined || seen.has(cursor)) return;
    seen.add(cursor);
  }
  throw new HubError("too_large", `The list has more than ${MAX_LIST_PAGES} pages.`);
}

/** Tells whether all of them fitted. */
async function addInSlices(list: ListBuilder, items: unknown[]): Promise<boolean> {
  let sliceEnd = 0;
  for (const item of items) {
    if (list.isFull) return false;
    if (performance.now() > sliceEnd) {
      await yieldToEventLoop();
      sliceEnd = performance.now() + WORK_SLICE_MS;
    }
    list.add(item);
  }
  return true;
}
