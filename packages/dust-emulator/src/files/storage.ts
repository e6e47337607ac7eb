import type { RequestListener } from "node:http";
import type { StoredFile } from "./file.ts";

export interface Download {
  fileId: string;
  /** The `Authorization` header, which a careful client does not forward to this origin. */
  authorization: string | undefined;
}

/** Stands in for the bucket that Dust's signed download URLs point to. */
export function serveStorage(files: Map<string, StoredFile>, downloads: Download[]): RequestListener {
  return (request, response) => {
    const fileId = /^\/(\w+)/.exec(request.url ?? "")?.[1] ?? "";
    downloads.push({ fileId, authorization: request.headers.authorization });
    const file = files.get(fileId);
    if (!file) return response.writeHead(404).end();
    const headers = {
      "Content-Type": file.contentType,
      "Content-Length": file.bytes.length,
      "Content-Disposition": `attachment; filename*=UTF-8''${encodeURIComponent(file.fileName.toWellFormed())}`,
    };
    return response.writeHead(200, headers).end(file.bytes);
  };
}
