/** A message of the bot's, as a person sees it. */
export interface Post {
  id: string;
  text: string;
  file?: Buffer;
}

export interface Saying {
  from?: number;
  replyTo?: Post;
  mentionsBot?: boolean;
  file?: { name: string; text: string };
}

export interface Chat {
  say(text: string, saying?: Saying): void;
  /** What the bot has posted and the test has not yet taken. */
  posts: Post[];
  /** How many of the bot's next messages the platform refuses. */
  refusals: number;
}

/** A chat platform's API on loopback, as far as its connector uses it. */
export interface Platform extends Disposable {
  plugin: string;
  token: string;
  secrets: Record<string, string>;
  env?: Record<string, string>;
  connected: Promise<void>;
  openGroup(): Chat;
}

export const OPERATOR = 1001;
export const BYSTANDER = 1002;
