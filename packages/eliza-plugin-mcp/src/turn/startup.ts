import { sleep } from "@dustbridge/mcp-core/backoff";
import type { ServerSnapshot } from "@dustbridge/mcp-core/hub";
import type { McpService } from "../eliza/service/mcp-service.ts";

/** A message can arrive before the servers are up. Waiting for all would let one that hangs hold up the rest. */

const LONGEST_WAIT_MS = 20_000;
const POLL_MS = 50;

const isStarting = ({ status, tools }: ServerSnapshot): boolean =>
  status === "connecting" && tools.length === 0;

export function awaitServers(service: McpService, keys: readonly (string | undefined)[]): Promise<void> {
  return waitWhile(() =>
    service.catalogue().some((server) => keys.includes(server.key) && isStarting(server)),
  );
}

export function awaitAnyServer(service: McpService): Promise<void> {
  return waitWhile(() => {
    const servers = service.catalogue();
    return servers.some(isStarting) && !servers.some(({ status }) => status === "connected");
  });
}

async function waitWhile(holds: () => boolean): Promise<void> {
  const deadline = performance.now() + LONGEST_WAIT_MS;
  while (holds() && performance.now() < deadline) await sleep(POLL_MS);
}
