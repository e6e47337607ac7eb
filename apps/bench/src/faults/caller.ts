import { sleep } from "@dustbridge/mcp-core/backoff";
import type { SeededRandom } from "../support/random.ts";
import { causeOf } from "./causes.ts";
import type { Line } from "./connect.ts";
import { labelQuestion, ORACLE, rightAnswer } from "./oracle.ts";
import { type CallRecord, type QuestionRecord, repliesTo } from "./records.ts";

const FOLLOW_UP_SHARE = 0.6;
const MOST_CALLS = 30;
const PAUSE_AFTER_FAILURE_MS = 250;

export interface Caller {
  number: number;
  line: Line;
  questions: number;
}

/** Asks one question after another, as a host that does what each result tells it. */
export async function* interview(caller: Caller, random: SeededRandom): AsyncGenerator<QuestionRecord> {
  let conversation: { id: string; queries: string[] } | undefined;
  for (let asked = 0; asked < caller.questions; asked++) {
    const query = labelQuestion(caller.number, asked);
    if (random(query, "follow-up") >= FOLLOW_UP_SHARE) conversation = undefined;
    const earlier = conversation?.queries ?? [];
    const calls = await pursue(caller.line, query, conversation?.id);
    yield { query, earlier, rightAnswer: rightAnswer(random, query, earlier), calls };

    // After a failure, nobody can know whether the conversation holds the question.
    const last = repliesTo({ calls }).at(-1);
    conversation =
      last?.status === "succeeded" ? { id: last.conversation_id, queries: [...earlier, query] } : undefined;
  }
}

async function pursue(line: Line, query: string, conversationId?: string): Promise<CallRecord[]> {
  const calls: CallRecord[] = [];
  let ids: { conversation_id: string; message_id: string } | undefined;
  while (calls.length < MOST_CALLS) {
    const call = await (ids
      ? line.call("get_answer", ids)
      : line.call("ask_agent", { agent: ORACLE, query, conversation_id: conversationId }));
    calls.push(call);
    if (call.kind === "reply" && call.reply.status === "running") {
      ids = { conversation_id: call.reply.conversation_id, message_id: call.reply.message_id };
    } else if (call.kind === "failure" && (ids || causeOf(call.message)?.isSafeToRepeat)) {
      await sleep(PAUSE_AFTER_FAILURE_MS);
    } else break;
  }
  return calls;
}
