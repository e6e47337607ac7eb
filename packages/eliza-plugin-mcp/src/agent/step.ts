import { messageOf } from "@dustbridge/mcp-core/errors";
import { newsOf, stepPrompt } from "../prompt/step.ts";
import type { Effect, RoomEvent } from "../room/events.ts";
import {
  type FinishedCall,
  finishedCalls,
  type Job,
  type Message,
  numberOf,
  readEntries,
} from "../room/room.ts";
import { accessOf } from "./access.ts";
import { readMove } from "./move.ts";
import type { Answer, RoomContext, Turn } from "./ports.ts";
import { readAnswer } from "./tags/model-answer.ts";
import { plainReport, ranUnderAllowance } from "./wording/reports.ts";

type Think = Extract<Effect, { type: "think" }>;

const SILENCE: Answer = { tags: [], words: "" };

/** Asks the model once. It either plans more, which is an event for the room, or gives the job's reply. */
export async function takeStep(
  context: RoomContext,
  { job: stored, last }: Think,
  turn: Turn | undefined,
): Promise<{ event: RoomEvent } | { reply: Message }> {
  const { catalogue, results } = accessOf(context, stored.requester, stored.startedAt);
  const excerpts = await Promise.all(
    stored.reads.map(async (request) => ({ request, text: (await results.read(request)).text })),
  );
  const job = { ...stored, history: [...stored.history, ...readEntries(excerpts)] };
  const finished = finishedCalls(job);
  const latest = finished
    .filter(({ step }) => step === job.steps)
    .map(({ call, outcome }) => ({ ...call, ...outcome }));
  const tools = await catalogue().following({ request: job.text, calls: latest, shown: job.shown });

  const hasNothingToWord = last === "stuck" || (last === "failures" && finished.length === 0);
  const fromEliza = last ? undefined : await turn?.nextStep?.(job, newsOf(job, tools.text));
  const answer =
    fromEliza ?? (hasNothingToWord ? SILENCE : await ask(context, job, tools.text, last !== undefined));
  if (answer.tags.length > 0 && !last) {
    const move = await readMove(context, job.requester, answer.tags, [...job.shown, ...tools.shown]);
    const planned = { ...move, shown: [...tools.shown, ...move.shown] };
    return {
      event: {
        type: "planned",
        job: numberOf(job),
        seen: stored.history.length,
        excerpts,
        tools: tools.text,
        move: planned,
      },
    };
  }

  const isWorded = answer.tags.length === 0 && answer.words !== "";
  const refs = job.history.flatMap((entry) =>
    entry.type === "call" ? entry.outcome.ref : entry.type === "read" ? entry.request.read : [],
  );
  const text = isWorded
    ? await results.withSources(answer.words, [...job.quoted, ...refs])
    : plainReport(finished, job.failure?.reason);
  return {
    reply: {
      text: [text, ranUnderAllowance(finished)].filter(Boolean).join("\n\n"),
      files: job.files,
      hasFailed: endsInFailure(finished) || (!isWorded && finished.length === 0),
    },
  };
}

function endsInFailure(finished: readonly FinishedCall[]): boolean {
  return finished.at(-1)?.outcome.ok === false;
}

async function ask({ ports }: RoomContext, job: Job, tools: string, isLast: boolean): Promise<Answer> {
  const { voice, servers, logger } = ports;
  const prompt = stepPrompt({ voice, job, tools, isLast, resultBudget: servers.settings.resultBudget });
  try {
    return readAnswer(await ports.think(prompt), dataIn(job));
  } catch (error) {
    if (finishedCalls(job).length === 0) throw error;
    logger.warn(`The model failed, so results are sent as they are: ${messageOf(error)}`);
    return SILENCE;
  }
}

/** Servers' text that the model has been shown. A tag that it copies from there is not its own. */
function dataIn({ history }: Job): string[] {
  return history.flatMap((entry) =>
    entry.type === "call" ? entry.outcome.text : entry.type === "read" ? entry.text : [],
  );
}
