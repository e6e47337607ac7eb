import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { vi } from "vitest";

export async function listen(listener?: RequestListener) {
  const server = createServer(listener);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return {
    server,
    port,
    url: `http://127.0.0.1:${port}`,
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };
}

export const eventually = <Result>(check: () => Result) => vi.waitFor(check, { timeout: 60_000 });

/** Takes the first item, as soon as there is one. */
export function nextOf<Item>(items: Item[]) {
  return eventually(() => {
    if (items.length === 0) throw new Error("Nothing arrived.");
    return items.shift() as Item;
  });
}
