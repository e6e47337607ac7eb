import { EventEmitter, getEventListeners } from "node:events";
import { readdirSync } from "node:fs";
import { Session } from "node:inspector/promises";
import { setImmediate } from "node:timers/promises";
import { getHeapSpaceStatistics } from "node:v8";

/** Of the whole process. */
export interface Gauges {
  /** After a full collection. Compiled code comes and goes with V8's optimiser, so it is left out. */
  heapBytes: number;
  /** Open sockets, pipes and files. */
  descriptors: number;
  /** On every event emitter and abort signal in use. */
  listeners: number;
}

export async function readGauges(): Promise<Gauges> {
  // Looking for instances collects all garbage first.
  const listeners = await countListeners();
  const spaces = getHeapSpaceStatistics().filter(({ space_name }) => !/code|trusted/.test(space_name));
  const heapBytes = spaces.reduce((sum, space) => sum + space.space_used_size, 0);
  return { descriptors: countDescriptors(), listeners, heapBytes };
}

export function countDescriptors(): number {
  return readdirSync("/dev/fd").length;
}

async function countListeners(): Promise<number> {
  const onEmitters = (await instancesOf(EventEmitter.prototype))
    .filter(isInUse)
    .flatMap((emitter) =>
      EventEmitter.prototype.eventNames.call(emitter).flatMap((name) => getEventListeners(emitter, name)),
    );
  const onSignals = (await instancesOf(AbortSignal.prototype)).flatMap((signal) =>
    signal.aborted ? [] : getEventListeners(signal, "abort"),
  );
  return onEmitters.length + onSignals.length;
}

/** Leaves out closed streams, and the pool of Node's `fetch`, whose size follows the latest burst of calls. */
function isInUse(emitter: EventEmitter): boolean {
  return !("dispatch" in emitter) && !("destroyed" in emitter && emitter.destroyed);
}

/** `v8.queryObjects` only counts or describes. The inspector hands the objects over, by way of a global. */
async function instancesOf<Instance extends object>(prototype: Instance): Promise<Instance[]> {
  const session = new Session();
  session.connect();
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
  // Disconnecting inside the inspector's own callback would deadlock.
  await setImmediate();
  session.disconnect();
  // The prototypes of subclasses are found too.
  return query.found.filter((instance) => !Object.hasOwn(instance, "constructor"));
}
