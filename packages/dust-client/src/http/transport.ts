import * as z from "zod";
import { DustError, MAY_HAVE_RUN } from "../errors.ts";
import type { Settings } from "../options.ts";
import type { Reader } from "./exchange.ts";
import { type DustRequest, isRepeatable } from "./request.ts";
import { withRetries } from "./retry.ts";
import { skipKnownRedirect } from "./shortcut.ts";

export interface Transport {
  readonly settings: Settings;
  json<T>(request: DustRequest, schema: z.ZodType<T>): Promise<T>;
  /** For a request whose reply says nothing more than its status. */
  send(request: DustRequest): Promise<void>;
  blob(request: DustRequest): Promise<Blob>;
  /** Resolves at the headers, and leaves the body to the caller. */
  open(request: DustRequest): Promise<Response>;
}

/** Dust closes a socket that has been idle for 5 s. */
const SOCKET_MAY_BE_CLOSING_MS = 4_000;

let loading: Promise<typeof import("./exchange.ts")> | undefined;

export function createTransport(settings: Settings): Transport {
  let lastReplyAt: number | undefined;

  async function attempt<T>(request: DustRequest, read: Reader<T>): Promise<T> {
    if (!isRepeatable(request)) await replaceIdleSocket(request.signal);
    // Importing ky makes Node load its whole fetch stack, which a program that is only starting can spare.
    loading ??= import("./exchange.ts");
    const { exchange } = await loading;
    try {
      return await exchange(settings, request, read);
    } finally {
      lastReplyAt = Date.now();
    }
  }

  /** A reset on a stale socket looks like a lost reply, so a harmless request takes that risk first. */
  async function replaceIdleSocket(signal: AbortSignal | undefined): Promise<void> {
    if (lastReplyAt === undefined || Date.now() - lastReplyAt < SOCKET_MAY_BE_CLOSING_MS) return;
    await attempt({ path: "exists", signal }, (reply) => reply.text()).catch(() => undefined);
  }

  function perform<T>(request: DustRequest, read: Reader<T>): Promise<T> {
    return withRetries(() => attempt(request, read), settings, request.signal);
  }

  return {
    settings,
    json: async (request, schema) =>
      parseReply(await perform(request, (reply) => reply.text()), schema, request, settings),
    send: async (request) => void (await perform(request, (reply) => reply.text())),
    blob: (request) => perform(request, (reply) => reply.blob()),
    open: skipKnownRedirect((request) => perform(request, (reply) => reply), settings.baseUrl),
  };
}

function parseReply<T>(text: string, schema: z.ZodType<T>, request: DustRequest, settings: Settings): T {
  try {
    return schema.parse(JSON.parse(text));
  } catch (error) {
    const flaw = error instanceof z.ZodError ? `lacks ${error.issues[0]?.path.join(".")}` : "is not JSON";
    const problem = `The reply to ${request.path} ${flaw}.`;
    const cure = `Check that ${settings.names.baseUrl} is the address of Dust.`;
    throw isRepeatable(request)
      ? new DustError("unexpected_response", `${problem} ${cure}`)
      : new DustError("outcome_unknown", `${problem} ${MAY_HAVE_RUN}`);
  }
}
