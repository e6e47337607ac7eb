import assert from "node:assert/strict";
import type { DustAddress } from "../support/emulator.ts";
import { WRITER } from "../support/script.ts";

export const OFFICIAL = "`@dust-tt/client`";

export interface RunIds {
  conversationId: string;
  messageId: string;
}

/** What both clients are asked to do. Each call yields an answer's text as it arrives. */
export interface Contender {
  ask(query: string): AsyncIterable<string>;
  /** `reconnectDelay` is an option of the official SDK alone. */
  attach(run: RunIds, reconnectDelay?: number): AsyncIterable<string>;
}

export const CONTENDERS = { ours, official };
export type ClientName = keyof typeof CONTENDERS;

async function ours(address: DustAddress): Promise<Contender> {
  const dust = (await import("@dustbridge/dust-client")).createDustClient(address);
  async function* textOf(events: ReturnType<typeof dust.stream>): AsyncIterable<string> {
    for await (const event of events) if (event.type === "text") yield event.text;
  }
  return {
    ask: (query) => textOf(dust.stream({ agent: { id: WRITER }, query })),
    attach: (run) => textOf(dust.runs.stream(run)),
  };
}

/** `ask` makes the calls that the SDK's README shows. */
async function official({ baseUrl, workspaceId, apiKey }: DustAddress): Promise<Contender> {
  const { DustAPI } = await import("@dust-tt/client");
  const silent = { error() {}, info() {}, trace() {}, warn() {} };
  const dust = new DustAPI({ url: baseUrl }, { workspaceId, apiKey }, silent);
  async function* textOf(opening: ReturnType<typeof dust.streamAgentAnswerEvents>): AsyncIterable<string> {
    const stream = await opening;
    assert(stream.isOk(), "The official SDK could not open the stream.");
    for await (const event of stream.value.eventStream) {
      if (event.type === "generation_tokens" && event.classification === "tokens") yield event.text;
      if (event.type === "agent_message_success") return;
    }
  }
  return {
    async *ask(content) {
      const context = { username: "api", timezone: "UTC", origin: "api" as const };
      const message = { content, mentions: [{ configurationId: WRITER }], context };
      const created = await dust.createConversation({ title: null, visibility: "unlisted", message });
      assert(created.isOk() && created.value.message, "The official SDK could not start a run.");
      const { conversation, message: question } = created.value;
      yield* textOf(dust.streamAgentAnswerEvents({ conversation, userMessageId: question.sId }));
    },
    attach({ conversationId, messageId }, reconnectDelay = 5_000) {
      // This call has no defaults. These are the ones that `streamAgentAnswerEvents` gives it.
      const options = { reconnectDelay, maxReconnectAttempts: 10, autoReconnect: true };
      return textOf(dust.streamAgentMessageEvents({ conversationId, agentMessageId: messageId, options }));
    },
  };
}
