import type { Answer, Run } from "@dustbridge/dust-client";
import { DustbridgeError, messageOf } from "@dustbridge/mcp-core/errors";
import {
  type CallToolResult,
  type InputRequiredResult,
  SdkError,
  SdkErrorCode,
} from "@modelcontextprotocol/server";
import type { Call } from "../context.ts";
import { timedOut } from "../errors.ts";
import { askNow, asksInRounds, nextToAsk, openRound, replyToRound } from "./elicitation.ts";
import { follow, type RunSource, rejoin } from "./follow.ts";
import { presentAnswer } from "./present.ts";
import { type Progress, startProgress } from "./progress.ts";
import { type Reply, sendReply } from "./replies.ts";
import type { OpenPause, Round } from "./round.ts";

export interface Delivery {
  /** Not used when the call repeats an earlier one to bring a person's reply. */
  source: RunSource;
  /** This call starts the run, so cancelling the call cancels the run. */
  startsRun?: boolean;
  offset?: number;
  /** Read once the run has been followed. */
  notice?: () => string | undefined;
}

type Outcome = { answer: Answer; round?: InputRequiredResult };

/** The body of every answering tool: follows a run, puts its pauses to the person, and presents it. */
export async function deliver(call: Call, delivery: Delivery): Promise<CallToolResult | InputRequiredResult> {
  const earlier = call.request.requestState<Round>();
  // Turning a later round away would lose the person's reply, and the ids with it.
  if (!earlier) call.runLimiter.checkCapacity();
  const progress = startProgress(call.request);
  try {
    const { answer, round } = await call.runLimiter.hold(call.signal, (leave) =>
      converse(call, delivery, progress, leave),
    );
    if (delivery.startsRun && isAbandoned(call)) await cancel(call, answer);
    return round ?? presentAnswer(answer, { offset: delivery.offset, notice: delivery.notice?.() });
  } catch (error) {
    const neverStarted = delivery.startsRun && call.signal.aborted && !(error instanceof DustbridgeError);
    if (!neverStarted) throw error;
    throw timedOut(call.waitMs, "Should the run start late, it will be cancelled.");
  } finally {
    progress.stop();
  }
}

async function converse(
  call: Call,
  delivery: Delivery,
  progress: Progress,
  leave: AbortSignal,
): Promise<Outcome> {
  const pursue = (source: RunSource): Promise<Answer> =>
    follow(source, progress, { leave, deadline: call.signal, gone: call.request.signal });
  const earlier = call.request.requestState<Round>();
  const brought = earlier && replyToRound(call, earlier);
  let answer = await pursue(earlier ? resume(call, earlier.run, earlier.pause, brought) : delivery.source);
  // Whoever dismissed a form does not want the next one at once.
  if (earlier && brought === undefined) return { answer };

  for (;;) {
    const pause = nextToAsk(call, answer);
    // The agent of a run that this call started has already passed the allow-list.
    if (!pause || !(delivery.startsRun || (await maySteer(call, answer, leave)))) return { answer };
    if (asksInRounds(call)) return { answer, round: await openRound(call, answer, pause) };
    const reply = await askNow(call, pause, leave);
    if (reply === undefined) return { answer };
    answer = await pursue(resume(call, answer, pause, reply));
  }
}

function resume({ dust }: Call, run: Run, pause: OpenPause, reply: Reply | undefined): RunSource {
  return (signal) =>
    rejoin(dust, run, signal, reply === undefined ? undefined : sendReply(dust, pause, reply, signal));
}

function maySteer({ allowList }: Call, run: Run, signal: AbortSignal): Promise<boolean> {
  return allowList.checkRun(run, signal).then(
    () => true,
    () => false,
  );
}

/**
 * Over HTTP a cancel is a closed connection, so the two cannot be told apart. In a first round the ids die
 * with the connection and the run could only cost money. In a later one the client can send its state again.
 */
function isAbandoned({ request, shutdown }: Call): boolean {
  const { aborted, reason } = request.signal;
  const wasCutOff = reason instanceof SdkError && reason.code === SdkErrorCode.ConnectionClosed;
  return aborted && !(wasCutOff && (shutdown.aborted || request.requestState() !== undefined));
}

async function cancel({ dust, logger }: Call, run: Run): Promise<void> {
  await dust.runs.cancel(run).catch((error: unknown) => {
    logger.warn(`Could not cancel the run in conversation ${run.conversationId}: ${messageOf(error)}`);
  });
}
