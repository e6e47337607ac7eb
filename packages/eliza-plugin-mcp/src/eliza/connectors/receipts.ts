import { randomUUID } from "node:crypto";
import type { Content, IAgentRuntime, Memory } from "@elizaos/core";

/**
 * Learns the ids of the messages that a connector sends, which a platform's Reply refers to. Under the
 * Eliza server a callback returns nothing, so the only sign is the memory that the connector stores.
 */
export class Receipts {
  readonly #awaited = new Map<unknown, Memory[]>();

  constructor(runtime: IAgentRuntime) {
    const createMemory = runtime.createMemory.bind(runtime);
    runtime.createMemory = (memory, ...rest) => {
      this.#awaited.get(memory.content?.mcpReceipt)?.push(memory);
      return createMemory(memory, ...rest);
    };
  }

  /** `isStored` is that the connector stores all that it sends, so that no memory means no message. */
  async send(
    callback: (content: Content) => unknown,
    content: Content,
    isStored: boolean,
  ): Promise<string[]> {
    const mcpReceipt = randomUUID();
    const stored: Memory[] = [];
    this.#awaited.set(mcpReceipt, stored);
    try {
      const returned = await callback({ ...content, mcpReceipt });
      const memories: Memory[] = [...stored, ...(Array.isArray(returned) ? returned : [])];
      if (isStored && memories.length === 0)
        throw new Error("The connector did not send it. Its own log says why.");
      return [...new Set(memories.flatMap(({ id }) => id ?? []))];
    } finally {
      this.#awaited.delete(mcpReceipt);
    }
  }
}
