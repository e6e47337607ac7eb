import type { ActionResult, Content, State } from "@elizaos/core";
import type { Turn } from "../../agent/ports.ts";
import type { Channel } from "../../prompt/planner.ts";
import type { CallKind } from "../../room/room.ts";

/** How one of Eliza's ways to take a turn hands a message over to a job. */
export interface Mode {
  channel: Channel;
  /** May rewrite the list of actions before Eliza runs it. */
  beforeActions(plan: Content): void;
  /** One of the plugin's actions was chosen. */
  act(kind: CallKind, plan: Content | undefined, state: State | undefined): Promise<ActionResult>;
  afterActions?(): void;
  /** Resolves to whether the plugin speaks in place of this reply of Eliza's. */
  replaces(reply: Content): Promise<boolean>;
  /** Whether a reply that Eliza is writing now would be dropped, and so must not be streamed either. */
  dropsReply?(): boolean;
  /** Eliza's part of the turn is over, perhaps abandoned. Resolves when the job is over or waits for a person. */
  end(): Promise<void>;
}

/** What a mode may do with its message. */
export interface Handover {
  /** What the person typed. */
  text: string;
  tagsIn(plan: Content): string[];
  /** Starts the message's job, once however often it is called. Resolves when that stops running. */
  start(kind: CallKind, tags: readonly string[], nextStep?: Turn["nextStep"]): Promise<void>;
  /** Set once `start` has been called. */
  readonly job: Promise<void> | undefined;
  /** The plugin's next message is sent as if it were `reply`. */
  takeOver(reply: Content): void;
  /** It has no text: core 1.7 would repeat that in later prompts, and core 2.0 would send it to the chat. */
  actionResult(): ActionResult;
}

export const ACTION_NAMES: Record<CallKind, [name: string, ...similes: string[]]> = {
  tool: ["CALL_TOOL", "CALL_MCP_TOOL"],
  resource: ["READ_RESOURCE", "READ_MCP_RESOURCE"],
  prompt: ["GET_PROMPT"],
};

export function isOwnAction(name: string): boolean {
  return Object.values(ACTION_NAMES).some((names) => names.includes(name.toUpperCase()));
}
