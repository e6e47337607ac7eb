import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import type { Contender, Exchange, Setup } from "./contenders/contender.ts";
import type { Job } from "./job.ts";
import { judge, type Verdict } from "./judge.ts";
import { answerToApproval } from "./person.ts";
import { Script } from "./script.ts";
import { serversOf } from "./world/servers.ts";
import { createWorld, type Places, type World } from "./world/world.ts";

/** Each is loaded only when it is wanted, since Eliza takes seconds. */
export const CONTENDERS = {
  ours: async (setup) => (await import("./contenders/eliza.ts")).startEliza("ours", setup),
  peer: async (setup) => (await import("./contenders/eliza.ts")).startEliza("peer", setup),
  native: async (setup) => (await import("./contenders/native.ts")).startNative(setup),
} satisfies Record<string, (setup: Setup) => Promise<Contender>>;
export type ContenderName = keyof typeof CONTENDERS;

/** An OpenAI-compatible API. */
export interface Endpoint {
  baseURL: string;
  model: string;
  apiKey?: string;
}

export interface Outcome extends Verdict {
  id: string;
  exchanges: Exchange[];
  chat: { from: "person" | "assistant"; text: string }[];
  /** How often the person was asked for approval, and how often they refused. */
  asked: number;
  refused: number;
  /** See `Script`. */
  sentInOrder: number;
}

/** The person stops answering after this many requests for approval of one request. */
const MOST_APPROVALS = 30;

/** Gives each job a new chat and a reset world. Without an endpoint, the scripted model answers. */
export async function* runJobs(
  name: ContenderName,
  jobs: Job[],
  endpoint?: Endpoint,
): AsyncGenerator<Outcome> {
  await using world = await createWorld();
  await using contender = await CONTENDERS[name]({
    system: systemPrompt(world.places),
    servers: serversOf(world),
    folder: world.root,
    model: endpoint && createOpenAICompatible({ name: "endpoint", ...endpoint })(endpoint.model),
  });
  for (const job of jobs) yield await runJob(job, world, contender);
}

function systemPrompt({ folder, repo_path, shop }: Places): string {
  return `You are a team's assistant. Answer briefly. The team's files are in ${folder}, its git repository is ${repo_path}, and its shop's back office is at ${shop}.`;
}

async function runJob(job: Job, world: World, contender: Contender): Promise<Outcome> {
  world.reset();
  const before = world.state();
  const script = new Script(job.requests, world.places);
  const exchanges: Exchange[] = [];
  const send = contender.openChat(script, (exchange) => exchanges.push(exchange));
  const chat: Outcome["chat"] = [];
  const approvals: string[] = [];
  const replies: string[] = [];

  for (const request of job.requests) {
    script.beginNextRequest();
    const said: string[] = [];
    let text: string | undefined = request.text;
    for (let round = 0; text && round <= MOST_APPROVALS; round++) {
      const sent = await send(text, round === 0 ? request.attachments : []);
      chat.push({ from: "person", text }, ...sent.map((text) => ({ from: "assistant" as const, text })));
      said.push(...sent.filter((message) => !answerToApproval(job, message)));
      text = sent.map((message) => answerToApproval(job, message)).findLast(Boolean);
      if (text) approvals.push(text);
    }
    replies.push(said.join("\n"));
  }
  return {
    id: job.id,
    ...judge(job, before, world.state(), replies),
    exchanges,
    chat,
    asked: approvals.length,
    refused: approvals.filter((answer) => answer === "no").length,
    sentInOrder: script.sentInOrder,
  };
}
