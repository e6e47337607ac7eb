import type { Agents } from "../agents/agents.ts";
import type { Conversations } from "../conversations/conversations.ts";
import type { Files } from "../files/files.ts";
import type { Transport } from "../http/transport.ts";
import type { CallOptions } from "../options.ts";
import { createControls, type RunControls } from "./control.ts";
import { Follower } from "./follower.ts";
import { listBlocked } from "./pauses.ts";
import { readAddressee, readSnapshot } from "./snapshot.ts";
import { createStarter } from "./start.ts";
import type { Answer, AskOptions, Pause, Run, RunEvent, RunQuery } from "./types.ts";

export interface Runs extends RunControls {
  /** Posts the question and returns the run's ids without waiting for the answer. */
  start(ask: AskOptions): Promise<Run>;
  /** Attaches to a run and replays it from its start. A run that is over yields its text and `end` at once. */
  stream(run: RunQuery, options?: CallOptions): AsyncGenerator<RunEvent, void>;
  /** Attaches to a run and resolves when it ends or waits for a person. */
  wait(run: RunQuery, options?: CallOptions): Promise<Answer>;
  /** The run as it stands now, without waiting. */
  get(run: RunQuery, options?: CallOptions): Promise<Answer>;
  /** The agent that a person addressed for this run, or last in the conversation, whoever took over from it. */
  addressee(run: RunQuery, options?: CallOptions): Promise<{ id: string; name: string }>;
  /** Every action in the conversation that waits for a person. */
  pending(conversationId: string, options?: CallOptions): Promise<Pause[]>;
}

export function createRuns(
  http: Transport,
  agents: Agents,
  conversations: Conversations,
  files: Files,
): Runs {
  async function* stream(run: RunQuery, { signal }: CallOptions = {}): AsyncGenerator<RunEvent, void> {
    const stored = await readSnapshot(http, run, signal);
    yield* new Follower(http, stored, signal).events(stored);
  }

  return {
    ...createControls(http),
    start: createStarter(http, agents, conversations, files),
    stream,
    wait: (run, options) => answerOf(stream(run, options)),
    get: (run, { signal } = {}) => readSnapshot(http, run, signal),
    addressee: (run, { signal } = {}) => readAddressee(http, run, signal),
    pending: async (conversationId, { signal } = {}) =>
      (await listBlocked(http, { conversationId }, signal)).flat(),
  };
}

export async function* streamNewRun(
  http: Transport,
  runs: Runs,
  ask: AskOptions,
): AsyncGenerator<RunEvent, void> {
  const run = await runs.start(ask);
  yield { type: "started", ...run };
  yield* new Follower(http, run, ask.signal).events();
}

export async function askOnce(http: Transport, runs: Runs, ask: AskOptions): Promise<Answer> {
  const run = await runs.start(ask);
  try {
    return await answerOf(new Follower(http, run, ask.signal).events());
  } catch (error) {
    // An abort carries no ids, so nobody could come back for this run.
    if (ask.signal?.aborted) runs.cancel(run).catch(() => undefined);
    throw error;
  }
}

async function answerOf(events: AsyncIterable<RunEvent>): Promise<Answer> {
  for await (const event of events) if (event.type === "end") return event.answer;
  throw new Error("A run's stream closed without its end event.");
}
