import { createHash } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Attachment } from "@dustbridge/mcp-core/content";
import type { Media } from "@elizaos/core";

/** Eliza's web server picks a content type by extension, so only types that run no script get theirs. */
const SAFE_EXTENSIONS = new Map([
  ["image/png", "png"],
  ["image/jpeg", "jpg"],
  ["image/jpg", "jpg"],
  ["image/avif", "avif"],
  ["image/gif", "gif"],
  ["image/webp", "webp"],
  ["audio/mpeg", "mp3"],
  ["audio/mp3", "mp3"],
  ["audio/wav", "wav"],
  ["audio/wave", "wav"],
  ["audio/flac", "flac"],
  ["audio/webm", "webm"],
  ["audio/mp4", "m4a"],
  ["audio/m4a", "m4a"],
  ["audio/aac", "aac"],
  ["audio/aiff", "aiff"],
  ["audio/opus", "opus"],
  ["audio/ogg", "ogg"],
  ["video/mp4", "mp4"],
  ["video/webm", "webm"],
  ["video/quicktime", "mov"],
  ["application/pdf", "pdf"],
  ["application/zip", "zip"],
  ["application/gzip", "gz"],
  ["text/csv", "csv"],
  ["text/plain", "txt"],
]);

/**
 * Writes the file where Eliza keeps generated media. A `data:` URL would not do: the host prints the URL
 * of every earlier attachment in every later prompt.
 */
export async function saveAttachment(agentId: string, { mimeType, bytes }: Attachment): Promise<Media> {
  const { ELIZA_DATA_DIR, ELIZA_DATA_DIR_GENERATED } = process.env;
  const generated = ELIZA_DATA_DIR_GENERATED || join(ELIZA_DATA_DIR || ".eliza", "data", "generated");
  const folder = resolve(generated, agentId);
  const type = mimeType.toLowerCase().split(";")[0]?.trim().replace("/x-", "/") ?? "";
  const extension = SAFE_EXTENSIONS.get(type);
  const id = createHash("sha256").update(bytes).digest("hex").slice(0, 24);
  const title = `mcp-${id}.${extension ?? "bin"}`;
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, title), bytes);
  // An image of another type may be SVG, which a chat must not show inline.
  const contentType = (extension ? /^(image|audio|video)/ : /^(audio|video)/).exec(type)?.[0] ?? "document";
  return {
    id,
    title,
    url: join(folder, title),
    source: "mcp",
    contentType: contentType as Media["contentType"],
  };
}
