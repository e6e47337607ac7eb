import type { Memory } from "@elizaos/core";

/** What each connector can carry unaltered. */
export interface Connector {
  /** In characters. Anything longer is split here, since connectors retype, cut or drop it. */
  longestMessage: number;
  longestRequest: number;
  /** How much of a line in a code block is in view. A request says when it has longer ones. */
  widestLine: number;
  /** Whether text and files each need a message of their own. */
  sendsFilesApart: boolean;
  /** Guards text against the connector's own conversion of Markdown. */
  protect(text: string): string;
}

const LONGEST_REQUEST = 50_000;

const ANY: Connector = {
  longestMessage: Infinity,
  longestRequest: LONGEST_REQUEST,
  widestLine: Infinity,
  sendsFilesApart: false,
  protect: (text) => text,
};

/** Eliza's own, in which the rest of a line has to be scrolled to. */
export const WEB_CHAT: Connector = { ...ANY, widestLine: 52 };

const CONNECTORS = new Map<string, Connector>([
  // Past 1,900 characters a model retypes the message, and a file that is too large takes its text with it.
  ["discord", { ...ANY, longestMessage: 1900, sendsFilesApart: true }],
  // Drops the text of a message that has a file.
  ["telegram", { ...ANY, longestMessage: 4000, sendsFilesApart: true, protect: escapeLinks }],
  ["slack", { ...ANY, longestMessage: 3900 }],
  // Cuts to 280 characters.
  ["twitter", { ...ANY, longestRequest: 0 }],
]);

const CODE_OR_LINK = /```[\s\S]*?```|`[^`\n]+`|https?:\/\/[^\s`<>]*[^\s`<>*_~.,;:!?]_?/g;

export function connectorFor(source: string | undefined): Connector {
  return CONNECTORS.get(source ?? "") ?? ANY;
}

export function connectorOf(message: Memory): Connector {
  return isFromBus(message) && isWebChat(message.content.source)
    ? WEB_CHAT
    : connectorFor(platformOf(message));
}

/** For a message's source or a room's. A room that the socket was first to make is named after it. */
export function isWebChat(source = ""): boolean {
  return /^(client_|socketio)/.test(source);
}

/** Whether a message came over the Eliza server's bus. Its client chooses `source`, but cannot unset this. */
export function isFromBus({ metadata }: Memory): boolean {
  const { raw } = (metadata ?? {}) as { raw?: { senderId?: unknown } };
  return raw?.senderId !== undefined;
}

/** The platform that a message came from, if any. */
export function platformOf(message: Memory): string | undefined {
  return isFromBus(message) ? undefined : message.content.source;
}

/** Discord's and Telegram's own connectors swallow errors, but store a memory of each message that went out. */
export function storesWhatItSends(message: Memory): boolean {
  return /^(discord|telegram)$/.test(platformOf(message) ?? "") && "fromId" in (message.metadata ?? {});
}

/** On a bare runtime, Telegram's own connector hears nothing until a turn returns, and fails after 90 s. */
export function waitsForEachTurn(message: Memory): boolean {
  return storesWhatItSends(message) && platformOf(message) === "telegram";
}

/** Telegram's connector turns a pair of these into italics, even inside a link. */
function escapeLinks(text: string): string {
  const encode = (mark: string): string => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;
  return text.replace(CODE_OR_LINK, (found) =>
    found.startsWith("`") ? found : found.replace(/[_*~]/g, encode),
  );
}
