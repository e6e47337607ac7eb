import type { IAgentRuntime, Memory } from "@elizaos/core";

/** A leading `<@U1>`, `@bob` or `Bob (@1)`, which are the ways that connectors spell a mention. */
const MENTION = /^(?:<@[^>\s]+>[\s,:]*|@[^\s,:]+[\s,:]+|[^\n(]{1,40} \(@\d+\)[\s,:]*)/;

/** What a message says to the agent, less the mention. Empty if it is addressed to someone else. */
export async function wordsForAgent(runtime: IAgentRuntime, message: Memory): Promise<string> {
  const text = message.content.text?.trim() ?? "";
  const { name, username } = runtime.character;
  const byName = [name, username].flatMap((own) => (own ? mentionOf(own) : [])).find((own) => own.test(text));
  if (byName) return text.replace(byName, "");
  if (message.content.mentionContext?.isMention) return text.replace(MENTION, "");
  return MENTION.test(text) || (await repliesToAnother(runtime, message)) ? "" : text;
}

function mentionOf(ownName: string): RegExp {
  const name = ownName.replace(/[^\p{L}\p{N}]/gu, ".");
  return new RegExp(`^(?:@${name}(?=[\\s,:])|${name} \\(@\\d+\\)|${name}(?=[,:]))[\\s,:]*`, "iu");
}

async function repliesToAnother(runtime: IAgentRuntime, { content, entityId }: Memory): Promise<boolean> {
  const { inReplyTo, mentionContext } = content;
  if (!inReplyTo || mentionContext?.isReply) return false;
  const author = (await runtime.getMemoryById(inReplyTo))?.entityId;
  return author ? author !== runtime.agentId && author !== entityId : mentionContext !== undefined;
}
