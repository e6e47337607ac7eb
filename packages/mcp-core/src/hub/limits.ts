// docs/connections.md states each of these.

export const DEFAULT_TIMEOUT_MS = 60_000;
/** However much progress a call reports, it ends after this many times its timeout. */
export const HARD_LIMIT_IN_TIMEOUTS = 30;
export const RECONNECT_BACKOFF = { firstMs: 250, maxMs: 60_000 };

export const MAX_MESSAGE_BYTES = 32 * 2 ** 20;
export const MAX_QUESTION_ROUNDS = 10;

export const MAX_LIST_ITEMS = 20_000;
export const MAX_LIST_PAGES = 5_000;
export const MAX_LIST_CHARACTERS = 64_000_000;
export const MAX_ITEM_CHARACTERS = 1_000_000;
export const MAX_ITEM_DEPTH = 100;
/** Of a tool or prompt. Globs and Unicode normalisation take more than linear time in a name's length. */
export const MAX_NAME_CHARACTERS = 1_000;
