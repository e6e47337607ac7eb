import { EventEmitter, getEventListeners } from "node:events";
import { readdirSync } from "node:fs";
import { Session } from "node:inspector/promises";
import { setImmediate } from "node:timers/promises";
import { getHeapSpaceStatistics } from "node:v8";

/** What the whole process holds. Each figure is an upper bound on the plugin's share. */
export interface Gauges {
  /** Live JavaScript objects, without compiled code. */
  heapBytes: number;
  /** Open sockets, pipes and files. */
  descriptors: number;
  /** On every event emitter and abort signal in use. */
  listeners: number;
}

/** Compiled code and bytecode come and go with V8's optimiser. */
const CODE_SPACES = /code|trusted/;

export async function readGauges(): Promise<Gauges> {
  const listeners = await countListeners();
  return { heapBytes: await measureHeap(), descriptors: readdirSync("/dev/fd").length, listeners };
}

export async function measureHeap(): Promise<number> {
  // The second pass takes what finalizers let go of after the first.
  for (let pass = 0; pass < 2; pass++)
    await inspect((session) => session.post("HeapProfiler.collectGarbage"));
  return getHeapSpaceStatistics()
    .filter(({ space_name }) => !CODE_SPACES.test(space_name))
    .reduce((sum, { space_used_size }) => sum + space_used_size, 0);
}

async function countListeners(): Promise<number> {
  const onEmitters = (await instancesOf(EventEmitter.prototype))
    .filter(isInUse)
    .flatMap((emitter) =>
      EventEmitter.prototype.eventNames.call(emitter).flatMap((name) => getEventListeners(emitter, name)),
    );
  const onSignals = (await instancesOf(AbortSignal.prototype)).flatMap((signal) =>
    getEventListeners(signal, "abort"),
  );
  return onEmitters.length + onSignals.length;
}

/** Leaves out closed streams, and the pool of Node's `fetch`, whose size follows the latest burst of calls. */
function isInUse(emitter: EventEmitter): boolean {
  return !("dispatch" in emitter) && !("destroyed" in emitter && emitter.destroyed);
}

/** `v8.queryObjects` only counts or describes. The inspector hands the objects over, by way of a global. */
function instancesOf<Instance extends object>(prototype: Instance): Promise<Instance[]> {
  return inspect(async (session) => {
    const query = { prototype, found: [] as Instance[] };
    Reflect.set(globalThis, "soakQuery", query);
    const { result } = await session.post("Runtime.evaluate", { expression: "soakQuery.prototype" });
    const { objects } = await session.post("Runtime.queryObjects", {
      prototypeObjectId: result.objectId ?? "",
    });
    await session.post("Runtime.callFunctionOn", {
      objectId: objects.objectId,
      functionDeclaration: "function () { soakQuery.found = this; }",
    });
    Reflect.deleteProperty(globalThis, "soakQuery");
    // The prototypes of subclasses are found too.
    return query.found.filter((instance) => !Object.hasOwn(instance, "constructor"));
  });
}

async function inspect<Result>(use: (session: Session) => Promise<Result>): Promise<Result> {
  const session = new Session();
  session.connect();
  try {
    return await use(session);
  } finally {
    // Disconnecting inside the inspector's own callback would deadlock.
    await setImmediate();
    session.disconnect();
  }
}
