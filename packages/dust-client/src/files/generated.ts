import * as z from "zod";
import { maybe, maybeText, textOrEmpty } from "../http/loose.ts";
import { BINARY, typeByName } from "./file-types.ts";

/** A file that an agent made. Pass it to `files.download`. */
export interface GeneratedFile {
  /** No two files of one answer share it. */
  name: string;
  contentType: string;
  /** Images have an id. */
  fileId?: string;
  /** Most other files have only a path, such as `conversation-<id>/report.pdf`. */
  path?: string;
}

export const wireGeneratedFile = z.object({
  fileId: maybeText,
  filePath: maybeText,
  title: z.string(),
  contentType: textOrEmpty,
  hidden: maybe(z.boolean()),
});

/** Where Dust keeps the long results of tools, for the model's own use. */
const TOOL_OUTPUT = "/.tool_outputs/";

/** The files of one answer, each once, in the order in which they appeared. */
export class GeneratedFiles {
  readonly #folder: string;
  readonly #byAddress = new Map<string, GeneratedFile>();
  readonly #names = new Set<string>();
  /** The number that the latest file of each title got. */
  readonly #copies = new Map<string, number>();

  constructor(conversationId: string, earlier: GeneratedFile[] = []) {
    this.#folder = `conversation-${conversationId}/`;
    for (const file of earlier) this.#add(file);
  }

  get all(): GeneratedFile[] {
    return [...new Set(this.#byAddress.values())];
  }

  /** Takes in the files that a tool reports. */
  learn(files: z.output<typeof wireGeneratedFile>[]): void {
    for (const { title, contentType, fileId, filePath, hidden } of files) {
      if (hidden || filePath?.includes(TOOL_OUTPUT)) continue;
      const path = filePath && this.#inFull(filePath);
      this.#add({ name: title, contentType, ...(fileId && { fileId }), ...(path && { path }) });
    }
  }

  /**
   * The file that the text names by an id or a path. A model can be made to write any address, so one that no
   * tool reported counts only if it is a path inside this conversation.
   */
  mention(address: string, about: { title?: string; contentType?: string } = {}): GeneratedFile | undefined {
    const path = this.#inFull(address);
    const known = this.#byAddress.get(path);
    if (known || !path.startsWith(this.#folder) || path.split("/").includes("..")) return known;
    const name = about.title || path.slice(path.lastIndexOf("/") + 1);
    return this.#add({ name, contentType: about.contentType || typeByName(path) || BINARY, path });
  }

  #inFull(path: string): string {
    return path.replace(/^conversation\//, () => this.#folder);
  }

  #add(file: GeneratedFile): GeneratedFile {
    const address = file.fileId ?? file.path ?? file.name;
    const listed = this.#byAddress.get(address) ?? { ...file, name: this.#unusedName(file.name) };
    for (const key of [address, file.path ?? address]) this.#byAddress.set(key, listed);
    return listed;
  }

  #unusedName(title: string): string {
    let name = title;
    while (this.#names.has(name)) {
      const copy = (this.#copies.get(title) ?? 1) + 1;
      this.#copies.set(title, copy);
      name = title.replace(/(\.\w+)?$/, ` (${copy})$1`);
    }
    this.#names.add(name);
    return name;
  }
}
