import { ApiError } from "../api-error.ts";

export interface FileContent {
  title: string;
  contentType: string;
  content: string | Uint8Array;
}

export interface StoredFile {
  sId: string;
  contentType: string;
  fileName: string;
  fileSize: number;
  useCase: string;
  status: "created" | "ready" | "failed";
  createdAt: number;
  bytes: Buffer;
  /** The conversation in whose folder it lies: the one it was uploaded for, or else first attached to. */
  conversationId?: string;
}

const MB = 1024 * 1024;
const TEXT = /^(text\/|message\/rfc822$|application\/(json|xml|x-sh|x-yaml|yaml)$)/;
const DOCUMENT =
  /^application\/(pdf$|msword$|octet-stream$|vnd\.(ms-(excel|powerpoint|outlook)$|openxmlformats-officedocument\.))/;

export function isText(contentType: string): boolean {
  return TEXT.test(contentType);
}

export function checkFile(contentType: string, size: number): void {
  const limit = sizeLimit(contentType);
  if (!limit)
    throw new ApiError(400, "file_type_not_supported", `Files of type ${contentType} are not supported.`);
  if (size <= 0) throw new ApiError(400, "file_is_empty", "The file is empty.");
  if (size > limit) throw new ApiError(400, "file_too_large", `The file is larger than ${limit / MB} MB.`);
}

/** The largest file of this type in bytes, or undefined for a type that Dust does not take. */
function sizeLimit(contentType: string): number | undefined {
  if (!/^[\w.+-]+\/[\w.+-]+$/.test(contentType)) return undefined;
  if (/^image\/(jpeg|png|gif|webp|svg\+xml|bmp|x-icon)$/.test(contentType)) return 5 * MB;
  if (/^audio\/(mpeg|x-m4a|ogg|wav|webm)$/.test(contentType)) return 25 * MB;
  return isText(contentType) || DOCUMENT.test(contentType) ? 50 * MB : undefined;
}
