import { randomUUID } from "node:crypto";
import type { Content, HandlerCallback, IAgentRuntime, Memory } from "@elizaos/core";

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

  async send(callback: HandlerCallback, content: Content): Promise<string[]> {
    const mcpReceipt = randomUUID();
    const stored: Memory[] = [];
    this.#awaited.set(mcpReceipt, stored);
    try {
      const returned = await callback({ ...content, mcpReceipt });
      return [
        ...new Set([...stored, ...(Array.isArray(returned) ? returned : [])].flatMap(({ id }) => id ?? [])),
      ];
    } finally {
      this.#awaited.delete(mcpReceipt);
    }
  }
}
