import type { Hosting } from "./hosting.ts";

const STOP_SIGNALS = ["SIGTERM", "SIGINT"] as const;

/**
 * On SIGTERM or Ctrl+C, aborts `shutdown` so that long calls wrap up, sends their replies and exits.
 * A second Ctrl+C exits at once. A second SIGTERM does not: wrappers such as `npm run` repeat it.
 */
export function drainOnSignals(hosting: Hosting, shutdown: AbortController): void {
  const stop = async (signal: NodeJS.Signals): Promise<void> => {
    if (shutdown.signal.aborted) {
      if (signal === "SIGINT") process.exit(130);
      return;
    }
    const drained = hosting.drain();
    shutdown.abort();
    await drained;
    process.exit();
  };
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
}
