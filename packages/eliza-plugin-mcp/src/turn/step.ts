import { notices } from "../approvals/notices.ts";
import { mayUse } from "../approvals/rules.ts";
import { quote } from "../prompt/quoting.ts";
import { addRecent } from "../storage/history.ts";
import { type Call, type Chain, labelOf } from "../storage/records.ts";
import { approvalFor, ask, askQuestion } from "./asking.ts";
import { Batch } from "./batch.ts";
import { perform } from "./perform.ts";
import { withoutSlips } from "./repeats.ts";
import { BadRequest, readRequests, type Wanted } from "./requests.ts";
import { resolve, serversFor } from "./resolve.ts";
import { awaitServers } from "./startup.ts";
import type { Turn } from "./turn.ts";

/** `stopped`: the person has been asked or refused, in words that are in the outbox. */
export type StepEnd = "done" | "stopped" | Setback;

/** Why nothing was run. */
export interface Setback {
  /** For the model. */
  problem: string;
  /** For the person. */
  reason?: string;
  /** The model asked only for what it already has, so another step would get no further. */
  isRepeat?: boolean;
}

/** Does what the model's tags ask, as far as the rules allow. If one call is unsound, none is made. */
export async function takeStep(turn: Turn, chain: Chain, tags: readonly string[]): Promise<StepEnd> {
  try {
    const { wanted, searches } = readRequests(tags);
    const calls = await resolveAll(turn, chain, wanted);
    chain.searches.push(...searches);
    chain.steps++;
    return calls.length > 0 ? await makeCalls(turn, chain, calls) : "done";
  } catch (error) {
    if (error instanceof BadRequest) return { problem: error.message, reason: error.reason };
    throw error;
  }
}

export function startCalls(turn: Turn, calls: readonly Call[]): Batch {
  return new Batch(calls, (call, options) => perform(turn, call, options));
}

/** Waits for the calls to end, or for one of them to ask something that a person can answer. */
export async function follow(
  turn: Turn,
  chain: Chain,
  batch: Batch,
  { isDecided }: { isDecided: boolean },
): Promise<StepEnd> {
  let next = await batch.next();
  const decided = isDecided || !Array.isArray(next);
  while (!Array.isArray(next)) {
    if (await askQuestion(turn, chain, batch, next)) return "stopped";
    next = await batch.next();
  }
  const outcomes = next.map(({ outcome }) => ({
    ...outcome,
    final: outcome.final || batch.wasDeclined(outcome.call),
    decided,
    sentAfter: chain.outcomes.length,
  }));
  chain.outcomes.push(...outcomes);
  turn.outcomes.push(...outcomes);
  turn.outbox.media.push(...next.flatMap(({ media }) => media));
  await turn.rooms.update(turn.message.roomId, (room) => addRecent(room, outcomes));
  return "done";
}

async function resolveAll(turn: Turn, chain: Chain, wanted: readonly Wanted[]): Promise<Call[]> {
  const { service } = turn;
  const named = wanted.map((call) => call.server && serversFor(call, service.catalogue())[0]?.key);
  await awaitServers(service, named);
  return wanted.map((call, at) => {
    const server = named[at];
    // Refused by its server's name alone, so that feedback gives none of that server's tools away.
    if (server && !mayUse(service, server, chain.requester.id)) return { ...call, server };
    return resolve(
      call,
      service.catalogue().filter(({ key }) => mayUse(service, key, chain.requester.id)),
    );
  });
}

async function makeCalls(turn: Turn, chain: Chain, calls: readonly Call[]): Promise<StepEnd> {
  const { id } = chain.requester;
  const barred = calls.find(({ server }) => !mayUse(turn.service, server, id));
  if (barred) {
    if (chain.outcomes.length > 0)
      turn.outbox.texts.push(notices.alreadyDone(chain.outcomes.map(({ call }) => call)));
    turn.outbox.texts.push(notices.operatorsOnly(barred.server, id));
    return "stopped";
  }
  const fresh = withoutSlips(turn.service, chain.outcomes, calls);
  if (fresh.length === 0) {
    const labels = quote([...new Set(calls.map(labelOf))]);
    return { problem: `That call to ${labels} has had its outcome. Do not repeat it.`, isRepeat: true };
  }
  const leftOut = calls.filter((call) => !fresh.includes(call)).map(labelOf);
  chain.leftOut = [...new Set([...(chain.leftOut ?? []), ...leftOut])];

  const approval = await approvalFor(turn, chain, fresh);
  if (approval.gated.length === 0) return follow(turn, chain, startCalls(turn, fresh), { isDecided: false });
  await ask(turn, chain, approval);
  return "stopped";
}
