import type { NewIds } from "../random.ts";
import type { FileContent, StoredFile } from "./file.ts";

/** A file as an action lists it. It has either an id or a path. */
export interface GeneratedFile {
  title: string;
  contentType: string;
  snippet: null;
  fileId: string | null;
  filePath?: string;
}

export class FileStore {
  readonly byId = new Map<string, StoredFile>();
  /** By paths such as `conversation-<id>/report.pdf`. */
  readonly byPath = new Map<string, FileContent>();
  readonly #newIds: NewIds;

  constructor(newIds: NewIds) {
    this.#newIds = newIds;
  }

  /** Stores content that needs no upload. */
  add({ title, contentType, content }: FileContent): StoredFile {
    const bytes = Buffer.from(content);
    const file: StoredFile = {
      sId: this.#newIds("fil_").sId,
      contentType,
      fileName: title,
      fileSize: bytes.length,
      useCase: "conversation",
      status: "ready",
      createdAt: Date.now(),
      bytes,
    };
    this.byId.set(file.sId, file);
    return file;
  }

  /** Stores what a tool made. Only an image gets an id. */
  generate(file: FileContent, conversationId: string): GeneratedFile {
    const { title, contentType } = file;
    const listed = { title: title.slice(title.lastIndexOf("/") + 1), contentType, snippet: null };
    if (contentType.startsWith("image/")) return { ...listed, fileId: this.add(file).sId };
    const filePath = `conversation-${conversationId}/${title}`;
    this.byPath.set(filePath, file);
    return { ...listed, fileId: null, filePath };
  }
}
