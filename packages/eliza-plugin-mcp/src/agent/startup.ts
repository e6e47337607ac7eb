import { abortable } from "@dustbridge/mcp-core/abortable";
import type { ServerSnapshot } from "@dustbridge/mcp-core/hub";
import type { Servers } from "./ports.ts";

/** A message can arrive before the servers are up. Waiting for all would let one that hangs hold up the rest. */

const LONGEST_WAIT_MS = 20_000;

const isStarting = ({ status, tools }: ServerSnapshot): boolean =>
  status === "connecting" && tools.length === 0;

export async function awaitServers(servers: Servers, keys: readonly (string | undefined)[]): Promise<void> {
  const starting = servers.catalogue().filter((server) => keys.includes(server.key) && isStarting(server));
  if (starting.length > 0)
    await bounded(Promise.all(starting.map(({ key }) => servers.waitForInitialization(key))));
}

export async function awaitAnyServer(servers: Servers): Promise<void> {
  const isAnyUp = (): boolean => servers.catalogue().some(({ status }) => status === "connected");
  const starting = servers.catalogue().filter(isStarting);
  if (isAnyUp() || starting.length === 0) return;
  const attempts = starting.map(async ({ key }) => {
    await servers.waitForInitialization(key);
    if (!isAnyUp()) throw new Error(`${key} did not start`);
  });
  await bounded(Promise.any(attempts));
}

/** A server that is still down afterwards is reported by the call that needs it. */
async function bounded(waiting: Promise<unknown>): Promise<void> {
  await abortable(waiting, AbortSignal.timeout(LONGEST_WAIT_MS)).catch(() => {});
}
