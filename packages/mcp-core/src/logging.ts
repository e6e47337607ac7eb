import type { Redact } from "./redaction.ts";
import { stripControls } from "./terminal.ts";

/** Takes text only: Eliza's logger rewrites any object that it is given. */
export type Logger = Record<"debug" | "info" | "warn" | "error", (message: string) => void>;

export const silentLogger: Logger = { debug() {}, info() {}, warn() {}, error() {} };

/** Keeps secrets and terminal escapes out of whatever `sink` writes. */
export function createSafeLogger(sink: Logger, redact: Redact): Logger {
  const clean = (message: string): string => redact(stripControls(message));
  return {
    debug: (message) => sink.debug(clean(message)),
    info: (message) => sink.info(clean(message)),
    warn: (message) => sink.warn(clean(message)),
    error: (message) => sink.error(clean(message)),
  };
}
