import { path } from "../http/path.ts";
import type { Settings } from "../options.ts";

export const CONVERSATIONS_PATH = "assistant/conversations";

export function conversationPath(conversationId: string): string {
  return CONVERSATIONS_PATH + path`/${conversationId}`;
}

export function messagePath(ids: { conversationId: string; messageId: string }): string {
  return conversationPath(ids.conversationId) + path`/messages/${ids.messageId}`;
}

/** Where a person can open it. Dust sends this link with a conversation, but not with a follow-up. */
export function conversationUrl(settings: Settings, { sId, url }: { sId: string; url?: string }): string {
  return url ?? settings.baseUrl + path`/w/${settings.workspaceId}/conversation/${sId}`;
}
