import type { CallOptions } from "../options.ts";
import { type FileContent, type Files, toFile, type UploadedFile } from "./files.ts";

export type Attachment = FileContent | UploadedFile;

/** Dust's name for something that is attached to a conversation. */
export type Fragment = { title: string } & ({ fileId: string } | { content: string; contentType: string });

const LONGEST_INLINE_TEXT = 524_288;
const PLAIN_TEXT_TYPES = /^text\/(plain|markdown)$/;

/** Checks every attachment before it uploads any. Short text travels inline. */
export async function toFragments(
  attachments: Attachment[],
  files: Files,
  options: CallOptions & { conversationId?: string },
): Promise<Fragment[]> {
  const checked = attachments.map((attachment) => inlineOrFile(attachment));
  return Promise.all(
    checked.map(async (item) => {
      if (!(item instanceof File)) return item;
      const { fileId } = await files.upload({ name: item.name, data: item }, options);
      return { title: item.name, fileId };
    }),
  );
}

function inlineOrFile(attachment: Attachment): Fragment | File {
  if ("fileId" in attachment) return { title: attachment.name, fileId: attachment.fileId };
  const file = toFile(attachment);
  const { data } = attachment;
  const fitsInline =
    typeof data === "string" && data.length <= LONGEST_INLINE_TEXT && PLAIN_TEXT_TYPES.test(file.type);
  return fitsInline ? { title: file.name, content: data, contentType: file.type } : file;
}
