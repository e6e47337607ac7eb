import type { State } from "../state.ts";
import type { StoredFile } from "./file.ts";

/** Stores content that needs no upload: an inline fragment, or a file that a tool generated. */
export function storeFile(
  state: State,
  { title, contentType, content }: { title: string; contentType: string; content: string | Uint8Array },
): StoredFile {
  const bytes = Buffer.from(content);
  const file: StoredFile = {
    sId: state.newIds("fil_").sId,
    contentType,
    fileName: title,
    fileSize: bytes.length,
    useCase: "conversation",
    status: "ready",
    createdAt: Date.now(),
    bytes,
  };
  state.files.set(file.sId, file);
  return file;
}
