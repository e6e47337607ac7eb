import { checkUpload, type FileContent } from "@dustbridge/dust-client";
import { CallError } from "../errors.ts";

/** XML and e-mail name their own encoding, so their bytes stay as they are. */
const TEXT_TYPE = /^text\/|^application\/json$/;
const BYTE_ORDER_MARKS: Record<string, string> = { fffe: "utf-16le", feff: "utf-16be", efbb: "utf-8" };

/** Returns the file as Dust can read it, or throws with the reason that it cannot. */
export async function prepareFile({ name, data, contentType: declared }: FileContent): Promise<FileContent> {
  if (typeof data === "string") {
    const contentType = checkUpload({
      name,
      size: Buffer.byteLength(data),
      contentType: declared ?? "text/*",
    });
    return { name, data, contentType };
  }
  const bytes = data instanceof Blob ? data : new Blob([data]);
  const contentType = checkUpload({ name, size: bytes.size, contentType: declared });
  const readable = TEXT_TYPE.test(contentType) ? await asUtf8(name, bytes) : bytes;
  // Converting changes the size.
  return { name, data: readable, contentType: checkUpload({ name, size: readable.size, contentType }) };
}

/**
 * Dust reads all text as UTF-8. A byte order mark names its encoding, so such a file is converted. Nothing
 * tells Windows-1252 from the other code pages, and a wrong guess would garble the text unnoticed.
 */
async function asUtf8(name: string, file: Blob): Promise<Blob> {
  const marked = BYTE_ORDER_MARKS[Buffer.from(await file.slice(0, 2).arrayBuffer()).toString("hex")];
  const decoder = new TextDecoder(marked, { fatal: true });
  const converted: Blob[] = [];

  function decode(bytes?: Uint8Array): void {
    let text: string | undefined;
    try {
      text = decoder.decode(bytes, { stream: bytes !== undefined });
    } catch (cause) {
      throw notUtf8(name, "its encoding may be Windows-1252 or another code page", { cause });
    }
    // UTF-16 without a mark can pass for UTF-8, with a NUL beside each letter.
    if (text.includes("\0")) throw notUtf8(name, "it has NUL characters, as UTF-16 and binary files do");
    if (marked) converted.push(new Blob([text]));
  }

  for await (const bytes of slicesOf(file)) decode(bytes);
  decode();
  return marked ? new Blob(converted) : file;
}

/** A megabyte at a time, so that a large file never stands in the heap as text. */
async function* slicesOf(file: Blob, size = 1024 * 1024): AsyncGenerator<Uint8Array, void> {
  for (let at = 0; at < file.size; at += size)
    yield new Uint8Array(await file.slice(at, at + size).arrayBuffer());
}

function notUtf8(name: string, reason: string, options?: ErrorOptions): CallError {
  const problem = `${JSON.stringify(name)} is not UTF-8 text, so Dust would garble it: ${reason}.`;
  const cure = 'Save it as UTF-8 (in Excel, "CSV UTF-8") and attach it again.';
  return new CallError("bad_attachment", `${problem} ${cure}`, options);
}
