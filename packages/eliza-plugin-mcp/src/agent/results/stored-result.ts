import { isUtf8 } from "node:buffer";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { z } from "zod";

const fileSchema = z.object({ name: z.string().optional(), mimeType: z.string(), base64: z.string() });

/** A call's result or a person's attachment, whole. It never changes once it is stored. */
export const storedResultSchema = z.object({
  version: z.literal(1),
  ref: z.string(),
  keptAt: z.number(),
  personId: z.string(),
  /** None for an attachment. */
  server: z.string().optional(),
  /** The tool, resource, prompt or file. */
  name: z.string(),
  /** Exactly as it came. */
  text: z.string().optional(),
  /** What a model reads, where that is not `text`. */
  view: z.string().optional(),
  /** `structuredContent`, as JSON text so that no digit is lost. */
  json: z.string().optional(),
  files: z.array(fileSchema),
  /** The lines of its source lists, under the room's numbers. */
  sources: z.array(z.string()),
});

export type StoredResult = z.infer<typeof storedResultSchema>;
export type StoredFile = z.infer<typeof fileSchema>;

/** `r4` is a result's text and its first file, `r4.2` its second file, and `r4.json` its structured content. */
export const REF = /^r([1-9]\d{0,8})(?:\.([1-9]\d{0,5}|json))?$/;

/** What one ref names. */
export interface Part {
  name: string;
  server?: string;
  view: string;
  text?: string;
  file?: StoredFile;
}

export function fileRef(ref: string, index: number): string {
  return index === 0 ? ref : `${ref}.${index + 1}`;
}

export function partOf(result: StoredResult, ref: string): Part | undefined {
  const { server, files, json } = result;
  const which = REF.exec(ref)?.[2];
  if (which === "json") {
    return json === undefined ? undefined : { name: result.name, server, view: json, text: json };
  }
  const file = files[Number(which ?? 1) - 1];
  if (which === undefined) {
    const text = result.text ?? (file && textOfFile(file));
    return { name: file?.name ?? result.name, server, view: result.view ?? text ?? "", text, file };
  }
  if (!file) return undefined;
  const text = textOfFile(file);
  return { name: file.name ?? result.name, server, view: text ?? fileNote(ref, file), text, file };
}

export function textOfFile({ mimeType, base64 }: StoredFile): string | undefined {
  const isMedia = /^(?:image\/(?!svg)|audio\/|video\/|application\/pdf)/i.test(mimeType);
  return isMedia ? undefined : decodeText(Buffer.from(base64, "base64"));
}

/** UTF-8, which encodes back to the same bytes, or UTF-16 with a byte order mark. Else `undefined`. */
export function decodeText(bytes: Buffer): string | undefined {
  const isUtf16 = ["fffe", "feff"].includes(bytes.toString("hex", 0, 2));
  const text = isUtf16 ? legacyHookDecode(bytes) : isUtf8(bytes) ? bytes.toString() : undefined;
  return text?.includes("\0") ? undefined : text;
}

export function isImage({ mimeType }: StoredFile): boolean {
  return /^image\//i.test(mimeType);
}

/** Stands for a file in what a model reads. */
export function fileNote(ref: string, file: StoredFile, remark = ""): string {
  const look = isImage(file) ? ` Look at it with {"read":"${ref}","question":"…"}.` : "";
  const size = Buffer.byteLength(file.base64, "base64");
  return `[${ref}: ${file.mimeType}, ${size} bytes${remark}.${look} Pass it on as {"$base64":"${ref}"}.]`;
}
