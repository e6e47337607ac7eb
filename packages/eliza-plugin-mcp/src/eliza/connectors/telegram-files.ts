import type { IAgentRuntime, Media, UUID } from "@elizaos/core";

interface TelegramService {
  messageManager?: {
    bot: { telegram: unknown };
    sendMedia(context: object, path: string, kind: string): Promise<void>;
  };
}

/** A room in a forum has its topic after the chat's id. */
const CHAT = /^(-?\d+)(?:-\d+)?$/;

/**
 * Telegram's connector does not wait for an upload, so one that is refused ends the process. This goes
 * one level below it. Resolves to false if the room is not that connector's.
 */
export async function uploadToTelegram(
  runtime: IAgentRuntime,
  roomId: string,
  files: readonly Media[],
): Promise<boolean> {
  const manager = (runtime.getService("telegram") as TelegramService | null)?.messageManager;
  const room = manager && (await runtime.getRoom(roomId as UUID));
  const chatId = room?.source === "telegram" && CHAT.exec(room.channelId ?? "")?.[1];
  if (!manager || !chatId) return false;

  const context = { chat: { id: chatId }, telegram: manager.bot.telegram };
  for (const { url, contentType = "document" } of files) {
    const kind = contentType === "image" ? "photo" : contentType;
    await manager.sendMedia(context, url, kind).catch((error) => {
      if (kind === "document") throw error;
      // A tall screenshot, say, is refused as a photo.
      return manager.sendMedia(context, url, "document");
    });
  }
  return true;
}
