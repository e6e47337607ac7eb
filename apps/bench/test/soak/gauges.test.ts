import { EventEmitter, once } from "node:events";
import { createServer } from "node:net";
import { expect, test } from "vitest";
import { readGauges } from "../../src/soak/gauges.ts";
import { WOBBLE } from "../../src/soak/judge.ts";

const THIS_FILE = /gauges\.test/;
const ballast: number[][] = [];

test("the gauges see a leak of each kind, and charge no one else's memory", { timeout: 60_000 }, async () => {
  const before = await readGauges(THIS_FILE);
  await using servers = new AsyncDisposableStack();
  for (let count = 0; count < 8; count++)
    await once(servers.use(createServer()).listen(0, "127.0.0.1"), "listening");
  const leaks = Array.from({ length: 100 }, () => {
    const emitter = new EventEmitter().on("change", () => {});
    const { signal } = new AbortController();
    signal.addEventListener("abort", () => {});
    ballast.push(new Array(1_000).fill(0));
    return { emitter, signal };
  });
  Reflect.set(globalThis, "hostCache", new Array(1_000_000).fill(0));
  const after = await readGauges(THIS_FILE);

  expect(after.descriptors - before.descriptors).toBeGreaterThan(WOBBLE.descriptors);
  expect(after.ownBytes - before.ownBytes).toBeGreaterThan(WOBBLE.ownBytes);
  expect(after.ownBytes - before.ownBytes).toBeLessThan(2_000_000);
  expect(after.listeners - before.listeners).toBeGreaterThan(2 * leaks.length - WOBBLE.listeners);
});
