import type { DustAddress, EmulatorApi, Workspace } from "./emulator-process.ts";
import { startWorker, type Worker } from "./worker.ts";

export type { DustAddress, Workspace };

/** `address` is what `createDustClient` takes. */
export type RemoteEmulator = Worker<EmulatorApi> & { address: DustAddress };

/** Starts the emulator in a process of its own, so that its CPU time and memory are charged to no client. */
export async function spawnEmulator(workspace: Workspace = {}): Promise<RemoteEmulator> {
  const worker = await startWorker<EmulatorApi>(new URL("emulator-process.ts", import.meta.url));
  return { ...worker, address: await worker.start(workspace) };
}
