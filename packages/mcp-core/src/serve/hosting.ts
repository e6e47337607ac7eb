import type { Logger } from "../logging.ts";

export interface HostingOptions {
  /** The largest message that a client may send. */
  maxMessageBytes: number;
  logger: Logger;
}

export interface Hosting {
  /** Sends the replies that are still owed, then closes every connection. */
  drain(): Promise<void>;
}
