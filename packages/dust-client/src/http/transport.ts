import * as z from "zod";
import { notFromDust } from "../errors.ts";
import type { Settings } from "../options.ts";
import { type DustRequest, isRepeatable } from "./request.ts";
import { skipKnownRedirect } from "./shortcut.ts";

export interface Transport {
  readonly settings: Settings;
  /** Resolves only if the reply fits `schema`, since a gateway in front of Dust can answer 200 too. */
  json<T>(request: DustRequest, schema: z.ZodType<T>): Promise<T>;
  /** For a reply that is not JSON. The caller must check that it is Dust's. */
  raw(request: DustRequest): Promise<Response>;
  /** Opens one of the event streams to which Dust redirects. */
  events(request: DustRequest): Promise<Response>;
}

/** What Dust says to a write that has nothing else to report. */
export const successReply = z.object({ success: z.literal(true) });

/** Dust closes a socket that has been idle for 5 s. */
const SOCKET_MAY_BE_CLOSING_MS = 4_000;

let loading: Promise<typeof import("./exchange.ts")> | undefined;

export function createTransport(settings: Settings): Transport {
  let lastReplyAt: number | undefined;

  async function raw(request: DustRequest): Promise<Response> {
    if (!isRepeatable(request)) await replaceIdleSocket(request.signal);
    // Importing ky makes Node load its whole fetch stack, which a program that is only starting can spare.
    loading ??= import("./exchange.ts");
    const { exchange } = await loading;
    try {
      return await exchange(settings, request);
    } finally {
      lastReplyAt = Date.now();
    }
  }

  /**
   * Node closes an idle socket before Dust does, but Bun keeps it. A reset there would look like a lost
   * reply, so a harmless request takes that risk first.
   */
  async function replaceIdleSocket(signal: AbortSignal | undefined): Promise<void> {
    const isIdle = lastReplyAt !== undefined && Date.now() - lastReplyAt >= SOCKET_MAY_BE_CLOSING_MS;
    if (isIdle && "Bun" in globalThis) await raw({ path: "exists", signal }).catch(() => undefined);
  }

  async function json<T>(request: DustRequest, schema: z.ZodType<T>): Promise<T> {
    const text = await (await raw(request)).text();
    try {
      return schema.parse(JSON.parse(text));
    } catch (error) {
      const flaw = error instanceof z.ZodError ? `lacks ${error.issues[0]?.path.join(".")}` : "is not JSON";
      throw notFromDust(
        `The reply to ${request.path} ${flaw}.`,
        isRepeatable(request),
        settings.names.baseUrl,
      );
    }
  }

  const events = skipKnownRedirect((request) => raw({ ...request, isStream: true }), settings.baseUrl);
  return { settings, json, raw, events };
}
