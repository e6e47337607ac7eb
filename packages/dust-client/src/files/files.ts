import * as z from "zod";
import { DustError, hasCode } from "../errors.ts";
import { path } from "../http/path.ts";
import { withRetries } from "../http/retry.ts";
import type { Transport } from "../http/transport.ts";
import type { CallOptions } from "../options.ts";
import { checkUpload } from "./file-types.ts";

export interface FileContent {
  name: string;
  data: string | Uint8Array | Blob;
  /** Default: follows from the name. */
  contentType?: string;
}

export interface UploadedFile {
  fileId: string;
  name: string;
}

export interface Files {
  upload(file: FileContent, options?: CallOptions & { conversationId?: string }): Promise<UploadedFile>;
  /** The key is not passed on to the storage host that Dust redirects to. */
  download(fileId: string, options?: CallOptions): Promise<Blob>;
  delete(fileId: string, options?: CallOptions): Promise<void>;
}

const fileRecord = z.object({ file: z.object({ sId: z.string() }) });

/** Dust may process a file for five minutes before it answers. */
const TRANSFER_TIMEOUT_MS = 330_000;

export function createFiles(http: Transport): Files {
  async function uploadOnce(
    file: File,
    conversationId?: string,
    signal?: AbortSignal,
  ): Promise<UploadedFile> {
    const json = {
      contentType: file.type,
      fileName: file.name,
      fileSize: file.size,
      useCase: "conversation",
      useCaseMetadata: conversationId ? { conversationId } : undefined,
    };
    try {
      const record = await http.json({ method: "POST", path: "files", json, signal }, fileRecord);
      const fileId = record.file.sId;
      // The route is built here, so that the key never follows an `uploadUrl` to another host.
      await http.send({
        method: "POST",
        path: path`files/${fileId}`,
        file,
        timeoutMs: TRANSFER_TIMEOUT_MS,
        signal,
      });
      return { fileId, name: file.name };
    } catch (error) {
      if (!hasCode(error, "outcome_unknown")) throw error;
      // A record takes one attempt only, but a spoiled one costs nothing, so both steps can start again.
      const message = `The upload of ${JSON.stringify(file.name)} broke off. Try again shortly.`;
      throw new DustError("unavailable", message, { cause: error, status: error.status, type: error.type });
    }
  }

  return {
    async upload(content, { conversationId, signal } = {}) {
      const file = toFile(content);
      // Each step waits out rate limits by itself.
      const settings = {
        ...http.settings,
        maxRateLimitWaitMs: 0,
        maxRetries: Math.min(2, http.settings.maxRetries),
      };
      return withRetries(() => uploadOnce(file, conversationId, signal), settings, signal);
    },
    download: async (fileId, { signal } = {}) =>
      http.blob({
        path: path`files/${fileId}`,
        query: { action: "download" },
        timeoutMs: TRANSFER_TIMEOUT_MS,
        signal,
      }),
    delete: async (fileId, { signal } = {}) =>
      http.send({ method: "DELETE", path: path`files/${fileId}`, signal }),
  };
}

/** Throws if Dust would refuse the file. */
export function toFile({ name, data, contentType }: FileContent): File {
  // Blob would turn anything else into text such as `undefined`, and upload that.
  if (typeof data !== "string" && !(data instanceof Blob) && !ArrayBuffer.isView(data)) {
    throw new DustError(
      "invalid_request",
      `The data of ${JSON.stringify(name)} must be a string, a Uint8Array or a Blob.`,
    );
  }
  const blob =
    data instanceof Blob ? data : new Blob([data], { type: typeof data === "string" ? "text/*" : "" });
  const type = checkUpload({ name, size: blob.size, contentType: contentType ?? blob.type });
  return new File([blob], name, { type });
}
