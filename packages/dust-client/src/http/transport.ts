import { createRedactor } from "@dustbridge/mcp-core/redaction";
import ky from "ky";
import * as z from "zod";
import { DustError } from "../errors.ts";
import { checkKey, type Settings } from "../options.ts";
import { toCurl } from "./curl.ts";
import { explainFailure } from "./failures.ts";
import { path } from "./path.ts";
import { withRetries } from "./retry.ts";

export interface DustRequest {
  method?: "GET" | "POST" | "PATCH" | "DELETE";
  /** Relative to the workspace, or a URL on Dust's own origin. */
  path: string;
  query?: Record<string, string | number | string[] | undefined>;
  headers?: Record<string, string>;
  json?: unknown;
  file?: File;
  /** Whether sending it twice is harmless. Default: true for all but POST. */
  repeatable?: boolean;
  timeoutMs?: number;
  signal?: AbortSignal;
  /** Lets a request that is already on the wire finish, so that the caller learns what it started. */
  outlivesSignal?: boolean;
}

export interface Transport {
  readonly settings: Settings;
  json<T>(request: DustRequest, schema: z.ZodType<T>): Promise<T>;
  /** For a request whose reply says nothing more than its status. */
  send(request: DustRequest): Promise<void>;
  blob(request: DustRequest): Promise<Blob>;
  /** Resolves at the headers, and leaves the body to the caller. */
  open(request: DustRequest): Promise<Response>;
}

type Reader<T> = (reply: ReturnType<typeof ky>) => Promise<T>;

/** Dust closes a socket that has been idle for 5 s. */
const SOCKET_MAY_BE_CLOSING_MS = 4_000;

export function createTransport(settings: Settings): Transport {
  const root = new URL(settings.baseUrl + path`/api/v1/w/${settings.workspaceId}/`);
  let lastReplyAt: number | undefined;

  async function attempt<T>(request: DustRequest, read: Reader<T>): Promise<T> {
    const { method = "GET", repeatable = method !== "POST", json, file } = request;
    if (!repeatable) await replaceIdleSocket(request.signal);
    const { apiKey, names } = settings;
    const key = checkKey(typeof apiKey === "function" ? await apiKey() : apiKey, names);
    const redact = createRedactor([key]);
    const url = buildUrl(root, request);
    request.signal?.throwIfAborted();
    settings.onRequest?.(redact(toCurl(method, url, request)));
    try {
      // fetch drops `authorization` when a redirect leaves the origin, as a file download does.
      const reply = ky(url, {
        method,
        headers: { ...request.headers, authorization: `Bearer ${key}` },
        json,
        body: file && toForm(file),
        retry: 0,
        timeout: request.timeoutMs ?? settings.timeoutMs,
        signal: request.outlivesSignal ? undefined : request.signal,
        fetch: settings.fetch,
      });
      return await read(reply);
    } catch (error) {
      throw explainFailure(error, { settings, repeatable, redact });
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
    open: (request) => perform(request, (reply) => reply),
  };
}

function buildUrl(root: URL, request: DustRequest): URL {
  const url = new URL(request.path, root);
  for (const [name, value] of Object.entries(request.query ?? {})) {
    for (const item of [value ?? []].flat()) url.searchParams.append(name, String(item));
  }
  return url;
}

function toForm(file: File): FormData {
  const form = new FormData();
  form.append("file", file);
  return form;
}

function parseReply<T>(text: string, schema: z.ZodType<T>, request: DustRequest, settings: Settings): T {
  try {
    return schema.parse(JSON.parse(text));
  } catch (error) {
    const flaw = error instanceof z.ZodError ? `lacks ${error.issues[0]?.path.join(".")}` : "is not JSON";
    const cure = `Check that ${settings.names.baseUrl} is the address of Dust.`;
    throw new DustError("unexpected_response", `The reply to ${request.path} ${flaw}. ${cure}`);
  }
}
