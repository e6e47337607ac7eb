import { messageOf } from "@dustbridge/mcp-core/errors";
import { createRedactor } from "@dustbridge/mcp-core/redaction";
import { abortable } from "@dustbridge/mcp-core/waiting";
import ky from "ky";
import { DustError } from "../errors.ts";
import { checkKey, type Settings } from "../options.ts";
import { toCurl } from "./curl.ts";
import { explainFailure } from "./failures.ts";
import { type DustRequest, isRepeatable, urlOf } from "./request.ts";
import { createRetryPolicy } from "./retry.ts";

const LEFT_TO_THE_POLICY = {
  limit: Number.MAX_SAFE_INTEGER,
  methods: ["get", "post", "patch", "delete"],
  afterStatusCodes: [],
};

/** Sends a request through ky, which times and repeats it. Whatever goes wrong becomes a `DustError`. */
export async function exchange(settings: Settings, request: DustRequest): Promise<Response> {
  const {
    method = "GET",
    headers,
    json,
    file,
    signal,
    maxRateLimitWaitMs = settings.maxRateLimitWaitMs,
  } = request;
  const url = urlOf(request, settings);
  const delayAfter = createRetryPolicy({ ...settings, maxRateLimitWaitMs });
  const context = { settings, repeatable: isRepeatable(request), redact: createRedactor([]) };
  const stop = new AbortController();
  /** Set while ky waits to try again. */
  let delayMs: number | undefined;

  async function authorize({ request: outgoing }: { request: Request }): Promise<void> {
    delayMs = undefined;
    const key = await currentKey(settings, signal);
    signal?.throwIfAborted();
    context.redact = createRedactor([key]);
    // fetch drops this header when a redirect leaves the origin, as a file download does.
    outgoing.headers.set("authorization", `Bearer ${key}`);
    settings.onRequest?.(context.redact(toCurl(url, request)));
  }

  function shouldRetry({ error }: { error: Error }): boolean {
    delayMs = signal?.aborted ? undefined : delayAfter(explainFailure(error, context));
    return delayMs !== undefined;
  }

  function stopUnlessSent(): void {
    if (delayMs !== undefined) stop.abort();
  }

  signal?.addEventListener("abort", stopUnlessSent);
  try {
    return await ky(url, {
      method,
      headers,
      json,
      body: file && toForm(file),
      // Dust redirects no write. A gateway does, and the page that it leads to must not pass for Dust's reply.
      redirect: method === "GET" ? "follow" : "manual",
      // Dust takes a file only once, and ky would keep a copy of it for the next attempt.
      retry: file ? 0 : { ...LEFT_TO_THE_POLICY, shouldRetry, delay: () => delayMs ?? 0 },
      timeout: request.timeoutMs ?? settings.timeoutMs,
      signal: request.startsRun ? stop.signal : signal,
      hooks: { beforeRequest: [authorize], beforeRetry: [authorize] },
      // Reading the body inside `fetch` brings a reply that stalls or breaks off under ky's timeout and retries.
      async fetch(outgoing) {
        const response = await (settings.fetch ?? fetch)(outgoing);
        return request.isStream ? response : readWhole(response, response.ok ? request.maxBytes : undefined);
      },
    });
  } catch (error) {
    signal?.throwIfAborted();
    throw explainFailure(error, context);
  } finally {
    signal?.removeEventListener("abort", stopUnlessSent);
  }
}

async function readWhole(response: Response, maxBytes = Number.POSITIVE_INFINITY): Promise<Response> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > maxBytes)
      throw new DustError("too_large", `The file is larger than the limit of ${maxBytes} bytes.`);
    chunks.push(chunk);
  }
  const { status, headers } = response;
  return new Response(size > 0 ? new Blob(chunks) : null, { status, headers });
}

async function currentKey({ apiKey, names }: Settings, signal: AbortSignal | undefined): Promise<string> {
  if (typeof apiKey === "string") return checkKey(apiKey, names);
  const token = Promise.resolve()
    .then(apiKey)
    .catch((cause: unknown) => {
      throw new DustError("unauthorized", `The ${names.apiKey} function failed: ${messageOf(cause)}`, {
        cause,
      });
    });
  return checkKey(await abortable(token, signal), names);
}

function toForm(file: File): FormData {
  const form = new FormData();
  form.append("file", file);
  return form;
}
