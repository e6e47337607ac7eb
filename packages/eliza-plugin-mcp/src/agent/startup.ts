import type { ServerSnapshot } from "@dustbridge/mcp-core/hub";
import { endsWithin } from "@dustbridge/mcp-core/waiting";
import type { Servers } from "./ports.ts";

/** A message can arrive before the servers are up. Waiting for all would let one that hangs hold up the rest. */

/** A server that is still down afterwards is reported by the call that needs it. */
const LONGEST_WAIT_MS = 20_000;

const isStarting = ({ status, tools }: ServerSnapshot): boolean =>
  status === "connecting" && tools.length === 0;

export async function awaitServers(servers: Servers, keys: readonly (string | undefined)[]): Promise<void> {
  const starting = servers.catalogue().filter((server) => keys.includes(server.key) && isStarting(server));
  if (starting.length > 0)
    await endsWithin(
      LONGEST_WAIT_MS,
      Promise.all(starting.map(({ key }) => servers.waitForInitialization(key))),
    );
}

export async function awaitAnyServer(servers: Servers): Promise<void> {
  const isAnyUp = (): boolean => servers.catalogue().some(({ status }) => status === "connected");
  const starting = servers.catalogue().filter(isStarting);
  if (isAnyUp() || starting.length === 0) return;
  const attempts = starting.map(async ({ key }) => {
    await servers.waitForInitialization(key);
    if (!isAnyUp()) throw new Error(`${key} did not start`);
  });
  await endsWithin(LONGEST_WAIT_MS, Promise.any(attempts));
}
