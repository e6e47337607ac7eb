import { abortable } from "@dustbridge/mcp-core/abortable";
import { messageOf } from "@dustbridge/mcp-core/errors";
import { createRedactor } from "@dustbridge/mcp-core/redaction";
import ky, { type ResponsePromise } from "ky";
import { DustError } from "../errors.ts";
import { checkKey, type Settings } from "../options.ts";
import { toCurl } from "./curl.ts";
import { explainFailure } from "./failures.ts";
import { type DustRequest, isRepeatable, urlOf } from "./request.ts";

export type Reader<T> = (reply: ResponsePromise) => Promise<T>;

/** Sends a request once and reads its reply. Whatever goes wrong on the wire becomes a `DustError`. */
export async function exchange<T>(settings: Settings, request: DustRequest, read: Reader<T>): Promise<T> {
  const { method = "GET", json, file } = request;
  const key = await currentKey(settings, request.signal);
  const redact = createRedactor([key]);
  const url = urlOf(request, settings);
  request.signal?.throwIfAborted();
  settings.onRequest?.(redact(toCurl(url, request)));
  try {
    // fetch drops `authorization` when a redirect leaves the origin, as a file download does.
    const reply = ky(url, {
      method,
      headers: { ...request.headers, authorization: `Bearer ${key}` },
      json,
      body: file && toForm(file),
      retry: 0,
      timeout: request.timeoutMs ?? settings.timeoutMs,
      signal: request.startsRun ? undefined : request.signal,
      fetch: settings.fetch,
    });
    return await read(reply);
  } catch (error) {
    throw explainFailure(error, { settings, repeatable: isRepeatable(request), redact });
  }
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
