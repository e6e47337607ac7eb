import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import type { IAgentRuntime } from "@elizaos/core";

const stopped = new WeakSet<IAgentRuntime>();

/**
 * For the plugin's `init`. Core 1.7 starts services just after `initialize()` resolves, even if the runtime
 * has been stopped by then, and nothing would ever end their processes. It has no event for a stop.
 */
export function watchForEarlyStop(runtime: IAgentRuntime): void {
  const stop = runtime.stop.bind(runtime);
  stopped.delete(runtime);
  runtime.stop = async (...options) => {
    stopped.add(runtime);
    // A service that has just started is listed a few ticks later.
    await yieldToEventLoop();
    return stop(...options);
  };
}

export function wasStopped(runtime: IAgentRuntime): boolean {
  return stopped.has(runtime);
}
