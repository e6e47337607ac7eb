import { randomUUID } from "node:crypto";
import { startEmulator } from "@dustbridge/dust-emulator";
import { sleep } from "@dustbridge/mcp-core/backoff";
import { seededRandom } from "../support/random.ts";
import { type Caller, interview } from "./caller.ts";
import { connect } from "./connect.ts";
import type { Balancer } from "./front.ts";
import { type Breaches, judge } from "./judge.ts";
import { oracle } from "./oracle.ts";
import type { QuestionRecord } from "./records.ts";
import { type Replica, startReplica } from "./replica.ts";
import { type Tally, tally } from "./tally.ts";
import { type Strikes, spoilWeather } from "./weather.ts";

export interface FaultPlan {
  seed: number;
  questions: number;
  /** Half of them use the older MCP SDK. */
  callers: number;
  restarts: number;
  /** After this, no caller begins another question. */
  limitMs: number;
}

export interface FaultResult extends Tally {
  breaches: Breaches;
  strikes: Strikes;
  restarts: number;
}

export async function runFaults(plan: FaultPlan, balancer: Balancer): Promise<FaultResult> {
  const random = seededRandom(plan.seed);
  const token = randomUUID();
  await using stack = new AsyncDisposableStack();
  const pacing = { chunkSize: 48, delayMs: 5 };
  const dust = stack.use(
    await startEmulator({ seed: plan.seed, agents: [oracle(random)], pacing, requestLog: 0 }),
  );
  const replicas: Replica[] = [];
  for (const port of balancer.replicaPorts) replicas.push(stack.use(await startReplica(dust, token, port)));
  const front = stack.use(await balancer.open(replicas));
  const callers: Caller[] = [];
  for (let number = 0; number < plan.callers; number++) {
    const line = stack.use(await connect(front, token, number % 2 ? "old" : "new"));
    callers.push({ number, line, questions: Math.ceil((plan.questions - number) / plan.callers) });
  }

  const countStrikes = spoilWeather(dust);
  const records: QuestionRecord[] = [];
  const deadline = AbortSignal.timeout(plan.limitMs);
  const asking = callers.map(async (caller) => {
    for await (const record of interview(caller, random)) {
      records.push(record);
      if (deadline.aborted) break;
    }
  });
  const restarting = restartInTurn(replicas, plan, () => records.length, deadline);
  const [restarts] = await Promise.all([restarting, ...asking]);
  return { ...tally(records), breaches: judge(records, dust.runs), strikes: countStrikes(), restarts };
}

/** Spreads the restarts over the questions, and never has both replicas down. Resolves to their number. */
async function restartInTurn(
  replicas: readonly Replica[],
  { questions, restarts }: FaultPlan,
  countFinished: () => number,
  deadline: AbortSignal,
): Promise<number> {
  for (let done = 0; done < restarts; done++) {
    const due = (questions * (done + 1)) / (restarts + 1);
    while (countFinished() < due && !deadline.aborted) await sleep(20);
    if (deadline.aborted) return done;
    await replicas[done % replicas.length]?.restart();
  }
  return restarts;
}
