import { startEmulator } from "@dustbridge/dust-emulator";
import { sleep } from "@dustbridge/mcp-core/backoff";
import { startIssuer } from "@dustbridge/mcp-core/test-issuer";
import { seededRandom } from "../support/random.ts";
import { predictableAgent } from "./agent.ts";
import type { Balancer } from "./balancer.ts";
import { askQuestions, type Caller } from "./caller.ts";
import { type Connection, connect } from "./connect.ts";
import { type FaultCounts, injectFaults } from "./dust-faults.ts";
import { type Breaches, judge } from "./judge.ts";
import type { QuestionRecord } from "./records.ts";
import { type Replica, startReplica } from "./replica.ts";
import { type Tally, tally } from "./tally.ts";

export interface FaultPlan {
  seed: number;
  questions: number;
  /** Each is an OAuth subject, and half of them use the older MCP SDK. */
  callers: number;
  restarts: number;
  /** After this, no caller begins another question. */
  limitMs: number;
}

export interface FaultResult extends Tally {
  breaches: Breaches;
  faults: FaultCounts;
  restarts: number;
}

export async function runFaults(plan: FaultPlan, balancer: Balancer): Promise<FaultResult> {
  const random = seededRandom(plan.seed);
  await using stack = new AsyncDisposableStack();
  const pacing = { chunkSize: 48, delayMs: 5 };
  const dust = stack.use(
    await startEmulator({ seed: plan.seed, agents: [predictableAgent(random)], pacing, requestLog: 0 }),
  );
  const issuer = stack.adopt(await startIssuer(), ({ close }) => close());
  // Callers ask as fast as they can, which no person does.
  const env = { ...issuer.env, MCP_RATE_LIMIT: "100000" };
  const replicas: Replica[] = [];
  for (const port of balancer.replicaPorts) replicas.push(stack.use(await startReplica(dust, env, port)));
  const endpoint = stack.use(await balancer.open(replicas));
  const callers: Caller[] = [];
  for (let number = 0; number < plan.callers; number++) {
    const signIn = async (subject: number): Promise<Connection> =>
      stack.use(
        await connect(endpoint, await issuer.sign({ sub: `caller${subject}` }), number % 2 ? "old" : "new"),
      );
    const [connection, stranger] = [await signIn(number), await signIn(number + 1)];
    callers.push({
      number,
      connection,
      stranger,
      questions: Math.ceil((plan.questions - number) / plan.callers),
    });
  }

  const countHits = injectFaults(dust);
  const records: QuestionRecord[] = [];
  const deadline = AbortSignal.timeout(plan.limitMs);
  const asking = callers.map(async (caller) => {
    for await (const record of askQuestions(caller, random)) {
      records.push(record);
      if (deadline.aborted) break;
    }
  });
  const restarting = restartInTurn(replicas, plan, () => records.length, deadline);
  const [restarts] = await Promise.all([restarting, ...asking]);
  return { ...tally(records), breaches: judge(records, dust.runs), faults: countHits(), restarts };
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
