import type { DustAddress } from "../support/emulator.ts";
import { startWorker, type Worker } from "../support/worker.ts";
import type { ClientApi } from "./client-process.ts";
import type { CONTENDERS } from "./contenders.ts";

/** A process that loads one of the clients and nothing of the other. */
export async function spawnClient(
  name: keyof typeof CONTENDERS,
  address: DustAddress,
): Promise<Worker<ClientApi>> {
  const worker = await startWorker<ClientApi>(new URL("client-process.ts", import.meta.url));
  await worker.load(name, address);
  return worker;
}
