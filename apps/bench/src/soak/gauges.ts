import { EventEmitter, getEventListeners } from "node:events";
import { readdirSync } from "node:fs";
import { inspect } from "./inspect.ts";
import { measureOwnMemory } from "./own-memory.ts";

export interface Gauges {
  /** What only the watched code keeps alive. */
  ownBytes: number;
  /** Open sockets, pipes and files, in the whole process. */
  descriptors: number;
  /** On every event emitter and abort signal in use, in the whole process. */
  listeners: number;
}

export async function readGauges(scripts: RegExp): Promise<Gauges> {
  const listeners = await countListeners();
  return { descriptors: countDescriptors(), listeners, ownBytes: await measureOwnMemory(scripts) };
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
