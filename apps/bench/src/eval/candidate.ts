import assert from "node:assert/strict";
import { join } from "node:path";
import { newRoom, startAgent } from "@dustbridge/eliza-demo/agent";
import type { McpService } from "@dustbridge/eliza-plugin-mcp";
import { nodeLaunch } from "../support/programs.ts";
import { scratchFolder } from "../support/scratch.ts";
import { CATALOGUE } from "./catalogue/catalogue.ts";
import { receivedDuring } from "./catalogue/journal.ts";
import { complete, type Endpoint } from "./endpoint.ts";
import { judge, type Miss, type Turn } from "./scoring/judge.ts";
import type { Task } from "./tasks/task.ts";

const SERVER = new URL("catalogue/server.ts", import.meta.url);
const SYSTEM = "You are a team's assistant. Answer briefly, in the language of the question.";

export interface TurnOutcome {
  turn: Turn;
  /** The `server/tool` or URI of each request that the servers received. */
  targets: string[];
  /** Tools that the turn needs, and whose signatures its first prompt lacked. */
  unshown: string[];
  reply: string;
  modelCalls: number;
  misses: Miss[];
}

export interface Outcome {
  task: Task;
  turns: TurnOutcome[];
}

/** Takes one task at a time, in a new room. It rejects if the endpoint fails, which is no wrong answer. */
export type Candidate = (task: Task) => Promise<Outcome>;

/** Starts an agent with servers of its own, so that all they receive belongs to its present task. */
export async function startCandidate(
  endpoint: Endpoint,
  resources: AsyncDisposableStack,
): Promise<Candidate> {
  const journal = join(resources.use(await scratchFolder()).path, "journal.jsonl");
  let exchanges: { prompt: string; answer: Promise<string> }[] = [];
  const ask = (_runtime: unknown, { prompt }: { prompt: string }): Promise<string> => {
    const answer = complete(endpoint, SYSTEM, prompt);
    exchanges.push({ prompt, answer });
    return answer;
  };

  const { runtime, say, stop } = await startAgent({
    character: {
      name: "Assistant",
      bio: ["Helps a team with its work."],
      system: SYSTEM,
      settings: { mcp: { servers: serversWith(journal) } },
    },
    plugins: [
      { name: "model", description: "The model under test", models: { TEXT_LARGE: ask, TEXT_SMALL: ask } },
      (await import("@dustbridge/eliza-plugin-mcp")).default,
    ],
  });
  resources.defer(stop);
  // The host's reflection would add model calls that are no part of a task.
  runtime.evaluators.length = 0;
  const mcp = (await runtime.getServiceLoadPromise("mcp" as never)) as unknown as McpService;
  await mcp.waitForInitialization();
  for (const { name, status } of mcp.getServers())
    assert.equal(status, "connected", `${name} did not start.`);

  return async (task) => {
    const room = newRoom();
    const turns: TurnOutcome[] = [];
    for (const turn of task.turns) {
      exchanges = [];
      const { value: sent, received } = await receivedDuring(journal, () => say(turn.say, room));
      // The plugin outlives a failed model call, so the failure is raised here.
      await Promise.all(exchanges.map(({ answer }) => answer));
      const reply = sent.map(({ text }) => text).join("\n");
      const tools = turn.calls.map(([target]) => target).filter((target) => !URL.canParse(target));
      turns.push({
        turn,
        targets: received.map(({ target }) => target),
        unshown: tools.filter((tool) => !exchanges[0]?.prompt.includes(`${tool}(`)),
        reply,
        modelCalls: exchanges.length,
        misses: judge(turn, received, reply),
      });
    }
    return { task, turns };
  };
}

/** Nothing asks for approval, so that each call that the model decides on reaches its server. */
function serversWith(journal: string): Record<string, object> {
  return Object.fromEntries(
    Object.keys(CATALOGUE).map((name) => [name, { ...nodeLaunch(SERVER, name, journal), approval: "never" }]),
  );
}
