import type { DustAddress } from "../support/emulator.ts";
import { startWorker, type Worker } from "../support/worker.ts";
import type { ClientApi } from "./client-process.ts";
import type { ClientName } from "./contenders.ts";

/** A process that loads one of the clients and nothing of the other. */
export async function spawnClient(
  name: ClientName,
  address: DustAddress,
): Promise<Worker<ClientApi> & { loadMs: number }> {
  const worker = await startWorker<ClientApi>(new URL("client-process.ts", import.meta.url));
  return { ...worker, loadMs: await worker.load(name, address) };
}
