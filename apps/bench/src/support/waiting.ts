import { setTimeout as sleep } from "node:timers/promises";

/** Asks every few milliseconds, and resolves to the first answer that is not falsy. */
export async function waitFor<Value>(
  what: string,
  look: () => Value | Promise<Value>,
  timeoutMs = 90_000,
): Promise<NonNullable<Value>> {
  for (const deadline = performance.now() + timeoutMs; performance.now() < deadline; await sleep(5)) {
    const value = await look();
    if (value) return value;
  }
  throw new Error(`Gave up waiting for ${what} after ${timeoutMs / 1000} s.`);
}
