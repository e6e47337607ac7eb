import { randomUUID } from "node:crypto";
import { messageOf } from "@dustbridge/mcp-core/errors";
import type { IAgentRuntime, IMessageService, Memory, MessageProcessingResult } from "@elizaos/core";
import { type Agent, agentOf } from "./agent.ts";
import { joined } from "./connectors/turn-outbox.ts";
import { withoutAddresses } from "./results/attachments.ts";
import { MessageTurn } from "./turn.ts";

/**
 * Where every message enters the plugin. Eliza has no hook that can answer a message before its planner,
 * hold back a reply or reach the person after an abandoned turn, so this wraps `handleMessage`.
 */

type HandleMessage = IMessageService["handleMessage"];

const turns = new Map<string, MessageTurn>();
const wrapped = new WeakSet<IMessageService>();

/** By id, since other plugins pass on copies of a message. Telegram's ids repeat from room to room. */
function keyOf({ agentId }: IAgentRuntime, { roomId, id }: Memory): string {
  return `${agentId}:${roomId}:${id}`;
}

export function turnOf(runtime: IAgentRuntime, message: Memory): MessageTurn | undefined {
  return turns.get(keyOf(runtime, message));
}

/** Eliza makes its message service after the plugins, and another plugin may replace it at any time. */
export function wrapMessages(runtime: IAgentRuntime): void {
  let current = wrap(runtime.messageService);
  Object.defineProperty(runtime, "messageService", {
    configurable: true,
    enumerable: true,
    get: () => current,
    set(service: IMessageService | null) {
      current = wrap(service);
    },
  });
}

/** The planner's list of actions is fixed before any event tells of it. */
export function wrapActions(runtime: IAgentRuntime): void {
  const processActions = runtime.processActions.bind(runtime);
  runtime.processActions = async (message, responses, ...rest) => {
    const mode = turnOf(runtime, message)?.mode;
    if (responses[0]) mode?.beforeActions(responses[0].content);
    await processActions(message, responses, ...rest);
    mode?.afterActions?.();
  };
}

function wrap(service: IMessageService | null): IMessageService | null {
  if (!service || wrapped.has(service)) return service;
  wrapped.add(service);
  const inner = service.handleMessage.bind(service);
  service.handleMessage = (runtime, message, callback, options) => {
    const agent = agentOf(runtime);
    const isOurs = agent?.hasServers && message.entityId !== runtime.agentId && !turnOf(runtime, message);
    return agent && isOurs
      ? handle(agent, inner, [runtime, message, callback, options])
      : inner(runtime, message, callback, options);
  };
  return service;
}

async function handle(
  agent: Agent,
  inner: HandleMessage,
  args: Parameters<HandleMessage>,
): Promise<MessageProcessingResult> {
  const [runtime, message, callback, options] = args;
  message.id ??= randomUUID();
  const arrival = {
    message,
    callback,
    at: Date.now(),
    isStreaming: options?.onStreamChunk !== undefined,
    isMultiStep:
      options?.useMultiStep ??
      /^(true|yes|y|t|1|on|enable)$/i.test(String(runtime.getSetting("USE_MULTI_STEP"))),
  };
  let isOpen = false;
  try {
    return await agent.rooms.use(message.roomId, async (runner) => {
      isOpen = true;
      const turn = new MessageTurn(agent, runner, arrival);
      const stream = options?.onStreamChunk;
      const onStreamChunk: typeof stream = async (...chunk) =>
        turn.mode.dropsReply?.() ? undefined : stream?.(...chunk);
      const eliza = (): Promise<MessageProcessingResult> =>
        inner(
          runtime,
          withoutAddresses(message),
          turn.reply,
          stream ? { ...options, onStreamChunk } : options,
        );
      // A job may outlast the caller's patience, and then goes on without them.
      const work = agent.rooms.use(message.roomId, () =>
        runTurn(agent, turn, keyOf(runtime, message), eliza),
      );
      const result = await Promise.race([work, turn.outbox.overdue()]);
      await turn.outbox.close();
      return result && !turn.outbox.hasPluginSpoken ? result : withReply(result ?? undefined, turn);
    });
  } catch (error) {
    if (isOpen) throw error;
    agent.service.logger.error(messageOf(error));
    return inner(runtime, withoutAddresses(message), callback, options);
  }
}

/** Code hears the message first. Only what it leaves goes on to Eliza, whose planner may start a job. */
async function runTurn(
  { service }: Agent,
  turn: MessageTurn,
  key: string,
  eliza: () => Promise<MessageProcessingResult>,
): Promise<MessageProcessingResult | undefined> {
  if (await turn.hear()) return undefined;
  turns.set(key, turn);
  const [handled] = await Promise.allSettled([eliza()]);
  turns.delete(key);
  await turn.finish();
  if (handled.status === "fulfilled") return handled.value;
  if (!turn.outbox.hasPluginSpoken) throw handled.reason;
  // The connector would follow a good reply with an error message.
  service.logger.warn(`Eliza's part of a turn failed: ${messageOf(handled.reason)}`);
  return undefined;
}

/** Eliza's result holds the planner's text. A caller without a callback has nothing else to read. */
function withReply(
  result: MessageProcessingResult | undefined,
  { outbox: { sent } }: MessageTurn,
): MessageProcessingResult {
  const content = { ...result?.responseContent, ...joined(sent) };
  return {
    state: { values: {}, data: {}, text: "" },
    ...result,
    didRespond: sent.length > 0,
    responseContent: sent.length > 0 ? content : null,
    responseMessages: (result?.responseMessages ?? []).slice(0, 1).map((memory) => ({ ...memory, content })),
  };
}
