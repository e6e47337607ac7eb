import { buffer } from "node:stream/consumers";
import { listen } from "./loopback.ts";
import { type Chat, OPERATOR, type Platform } from "./platform.ts";

const TOKEN = "4242:telegram-token-for-tests";
const BOT = { id: 4242, is_bot: true, first_name: "Desk", username: "front_desk_bot" };
const MARKUP = /```\w*\n((?:\\.|[^\\`])*)```|`((?:\\.|[^\\`])*)`|\\(.)|[*_~]|([[\]()`#+=|{}.!-])/gs;

/** MarkdownV2 as Telegram shows it: marks vanish, and a reserved character without its escape is an error. */
function render(markdown: string) {
  return markdown.replace(MARKUP, (_mark, block, code, escaped, reserved) => {
    if (reserved) throw new Error(`Bad Request: character '${reserved}' is reserved`);
    if (block !== undefined) return `\`\`\`\n${block.replace(/\\(.)/g, "$1")}\`\`\``;
    return code?.replace(/\\(.)/g, "$1") ?? escaped ?? "";
  });
}

export async function startTelegram(): Promise<Platform> {
  const groups = new Map<number, Chat & { stamp(): { message_id: number } }>();
  const files = new Map<string, string>();
  const updates: object[] = [];
  const connected = Promise.withResolvers<void>();
  let news = Promise.withResolvers<void>();

  function accept(chatId: unknown, text: string, file?: Buffer) {
    const group = groups.get(Number(chatId));
    if (!group) throw new Error("Bad Request: chat not found");
    if (text.length > 4096) throw new Error("Bad Request: message is too long");
    if (group.refusals > 0 && group.refusals--) throw new Error("Bad Request: not enough rights");
    const message = { ...group.stamp(), from: BOT, text };
    group.posts.push({ id: String(message.message_id), text, file });
    return message;
  }

  async function acceptFile(form: Record<string, unknown>) {
    const file = Object.values(form).find((value) => value instanceof File) as File;
    return accept(form.chat_id, "", Buffer.from(await file.bytes()));
  }

  const methods: Record<string, (body: Record<string, never>) => unknown> = {
    getMe: () => BOT,
    getChatAdministrators: () => [],
    getFile: ({ file_id }) => ({ file_id, file_path: `documents/${file_id}` }),
    sendMessage: ({ chat_id, text, parse_mode }) => accept(chat_id, parse_mode ? render(text) : text),
    sendPhoto: acceptFile,
    sendDocument: acceptFile,
    async getUpdates({ offset = 0 }) {
      connected.resolve();
      if (updates.length <= offset) await news.promise;
      return updates.slice(offset);
    },
  };

  const api = await listen(async (request, response) => {
    const name = request.url?.split("/").at(-1) ?? "";
    if (request.url?.startsWith(`/file/bot${TOKEN}/`)) return void response.end(files.get(name));
    const type = request.headers["content-type"] ?? "";
    const body = new Response(await buffer(request), { headers: { "content-type": type } });
    try {
      const fields = type.includes("json") ? await body.json() : Object.fromEntries(await body.formData());
      response.end(JSON.stringify({ ok: true, result: (await methods[name]?.(fields)) ?? true }));
    } catch (error) {
      response.writeHead(400).end(JSON.stringify({ ok: false, error_code: 400, description: String(error) }));
    }
  });

  function openGroup(): Chat {
    const chat = { id: -100 - groups.size, type: "supergroup", title: "Office" };
    // Each chat numbers its messages from 1, so the ids that the connector makes of them clash.
    let count = 0;
    const stamp = () => ({ message_id: ++count, chat, date: Math.floor(Date.now() / 1000) });
    const say: Chat["say"] = (said, { from = OPERATOR, replyTo, mentionsBot, file } = {}) => {
      const text = mentionsBot ? `@${BOT.username} ${said}` : said;
      if (file) files.set(file.name, file.text);
      const document = file && { file_id: file.name, file_name: file.name, mime_type: "text/csv" };
      const message = {
        ...stamp(),
        from: { id: from, is_bot: false, first_name: "Member", username: `member${from}` },
        ...(document ? { document, caption: text } : { text }),
        ...(replyTo && { reply_to_message: { message_id: Number(replyTo.id), chat, from: BOT } }),
      };
      updates.push({ update_id: updates.length, message });
      news.resolve();
      news = Promise.withResolvers();
    };
    const group = { say, stamp, posts: [], refusals: 0 };
    groups.set(chat.id, group);
    return group;
  }

  return {
    plugin: "@elizaos/plugin-telegram",
    token: TOKEN,
    secrets: { TELEGRAM_BOT_TOKEN: TOKEN },
    env: { TELEGRAM_API_ROOT: api.url },
    connected: connected.promise,
    openGroup,
    [Symbol.dispose]: api[Symbol.dispose],
  };
}
