import * as z from "zod";
import { conversationPath } from "../conversations/routes.ts";
import type { Transport } from "../http/transport.ts";
import { type FileContent, type Files, toFile, type UploadedFile } from "./files.ts";

export type Attachment = FileContent | UploadedFile;

/** Dust calls whatever is attached to a conversation a fragment. Short text travels inside the request. */
interface InlineFragment {
  title: string;
  content: string;
  contentType: string;
}

export type CheckedAttachment = InlineFragment | File | UploadedFile;

const LONGEST_INLINE_TEXT = 524_288;
const PLAIN_TEXT_TYPES = /^text\/(plain|markdown)$/;

const fragmentReply = z.object({ contentFragment: z.object({}) });

/** The conversation to which each uploaded file was first attached. */
const homes = new WeakMap<UploadedFile, string>();

/** Throws if Dust would refuse any of them. Sends nothing. */
export function checkAttachments(attachments: Attachment[]): CheckedAttachment[] {
  return attachments.map((attachment) => {
    if ("fileId" in attachment) return attachment;
    const file = toFile(attachment);
    const { data } = attachment;
    const fitsInline =
      typeof data === "string" && data.length <= LONGEST_INLINE_TEXT && PLAIN_TEXT_TYPES.test(file.type);
    return fitsInline ? { title: file.name, content: data, contentType: file.type } : file;
  });
}

export function isInline(attachment: CheckedAttachment): attachment is InlineFragment {
  return "content" in attachment;
}

/** Uploads side by side, and then attaches in the given order. */
export async function attach(
  http: Transport,
  files: Files,
  attachments: CheckedAttachment[],
  target: { conversationId: string; signal: AbortSignal | undefined },
): Promise<void> {
  const { conversationId, signal } = target;

  async function idOf(file: File | UploadedFile): Promise<string> {
    if (file instanceof File) return (await files.upload({ name: file.name, data: file }, target)).fileId;
    if (!homes.has(file)) homes.set(file, conversationId);
    if (homes.get(file) === conversationId) return file.fileId;
    // An agent reads only its own conversation's folder, and Dust does not move a file, so this one needs a copy.
    const data = await files.download(file.fileId, { signal });
    return (await files.upload({ name: file.name, data }, target)).fileId;
  }

  const fragments = await Promise.all(
    attachments.map(async (item) => (isInline(item) ? item : { title: item.name, fileId: await idOf(item) })),
  );
  const route = `${conversationPath(conversationId)}/content_fragments`;
  for (const json of fragments) await http.json({ method: "POST", path: route, json, signal }, fragmentReply);
}
