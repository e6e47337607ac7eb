import { fork } from "node:child_process";
import { once } from "node:events";
import { createBirpc } from "birpc";

type Functions = Record<string, (...args: never[]) => unknown>;

/** Another process, whose functions are called as if they were here. Disposing of it ends the process. */
export type Worker<Api extends Functions> = AsyncDisposable & {
  [Name in keyof Api]: (...args: Parameters<Api[Name]>) => Promise<Awaited<ReturnType<Api[Name]>>>;
};

const LONGEST_CALL_MS = 600_000;

/** Starts a module that calls `serveParent`. */
export async function startWorker<Api extends Functions>(file: URL): Promise<Worker<Api>> {
  const child = fork(file, {
    execArgv: [],
    serialization: "advanced",
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  const rpc = createBirpc<Functions>(
    {},
    { post: (data) => child.send(data), on: (hear) => child.on("message", hear), timeout: LONGEST_CALL_MS },
  );
  const ended = new Error(`The process of ${file.pathname} has ended.`);
  const exited = once(child, "exit").then(() => rpc.$close(ended));
  const [names] = await Promise.race([once(child, "message"), exited.then(() => Promise.reject(ended))]);
  return {
    ...(Object.fromEntries(names.map((name: string) => [name, rpc[name]])) as Worker<Api>),
    async [Symbol.asyncDispose]() {
      if (child.connected) child.disconnect();
      await exited;
    },
  };
}

/** Offers `api` to the process that started this one. When that one lets go or dies, cleans up and exits. */
export function serveParent(api: Functions, cleanUp?: () => unknown): void {
  createBirpc(api, { post: (data) => process.send?.(data), on: (hear) => process.on("message", hear) });
  process.once("disconnect", async () => {
    await cleanUp?.();
    process.exit();
  });
  process.send?.(Object.keys(api));
}
