import assert from "node:assert/strict";
import type { DustAddress } from "../support/emulator.ts";
import { timed } from "../support/sampling.ts";
import { answerTo, questionFor, type Script } from "../support/script.ts";
import { serveParent } from "../support/worker.ts";
import { type ClientName, CONTENDERS, type Contender, type RunIds } from "./contenders.ts";

export interface Reading {
  firstTokenMs: number;
  totalMs: number;
  cpuMs: number;
}

let contender: Contender;

async function read(pieces: AsyncIterable<string>, expected: string, stopEarly = false): Promise<Reading> {
  const [start, cpuAtStart] = [performance.now(), process.cpuUsage()];
  let firstTokenMs: number | undefined;
  let text = "";
  for await (const piece of pieces) {
    firstTokenMs ??= performance.now() - start;
    text += piece;
    if (stopEarly && text.length >= expected.length) break;
  }
  const [totalMs, { user, system }] = [performance.now() - start, process.cpuUsage(cpuAtStart)];
  assert(firstTokenMs !== undefined && text.trimEnd() === expected, "The client gave the wrong text.");
  return { firstTokenMs, totalMs, cpuMs: (user + system) / 1000 };
}

const api = {
  async load(name: ClientName, address: DustAddress): Promise<number> {
    const { ms, value } = await timed(() => CONTENDERS[name](address));
    contender = value;
    return ms;
  },
  ask: (script: Script): Promise<Reading> => read(contender.ask(questionFor(script)), answerTo(script)),
  /** Reads a run that is still going, until it has all of `textSoFar`. */
  catchUp: (run: RunIds, textSoFar: string, reconnectDelay?: number): Promise<Reading> =>
    read(contender.attach(run, reconnectDelay), textSoFar, true),
};

export type ClientApi = typeof api;

serveParent(api);
