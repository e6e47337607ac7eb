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
import { startTask } from "../tasks/task.ts";
import { askNow, nextForm, openRound, readResponse } from "./elicitation.ts";
import { follow, type RunSource, rejoin } from "./follow.ts";
import { hostOf } from "./host.ts";
import { presentAnswer } from "./present.ts";
import { type Progress, startProgress } from "./progress.ts";
import { sendReply, unusedReply } from "./replies.ts";
import type { OpenPause, Round } from "./round.ts";

export interface Delivery {
  /** Not used when the call repeats an earlier one to bring a person's reply. */
  source(signal: AbortSignal, tell: (notice: string) => void): ReturnType<RunSource>;
  /** This call starts the run, so cancelling the call cancels the run. */
  startsRun?: boolean;
  /** With false, the call returns as soon as it has the run's ids. */
  wait?: boolean;
  offset?: number;
}

interface Outcome {
  answer: Answer;
  notice?: string;
  round?: InputRequiredResult;
}

/** The body of every answering tool: follows a run, puts its approvals to the person, and presents it. */
export async function deliver(call: Call, delivery: Delivery): Promise<CallToolResult | InputRequiredResult> {
  const { startsRun, wait = true, offset } = delivery;
  // Turning a later round away would lose the person's reply, and the ids with it.
  if (!call.request.requestState<Round>()) call.runLimiter.checkCapacity();
  const progress = startProgress(call.request);
  try {
    const { answer, notice, round } = await call.runLimiter.hold(call.signal, (leave) =>
      converse(call, delivery, progress, wait ? leave : AbortSignal.abort()),
    );
    if (startsRun && isAbandoned(call)) await cancel(call, answer);
    if (round) return round;
    // A task has no place for a notice.
    if (answer.status === "running" && wait && !notice && hostOf(call).takesTasks) return startTask(answer);
    return presentAnswer(answer, call.pageSize, { offset, notice });
  } catch (error) {
    const neverStarted = startsRun && call.signal.aborted && !(error instanceof DustbridgeError);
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
  let notice: string | undefined;
  const tell = (news: string): void => {
    notice = news;
  };
  const pursue = (source: RunSource): Promise<Answer> =>
    follow(source, progress, { leave, deadline: call.signal, gone: call.request.signal });

  function resume(run: Run, pause: OpenPause, decision: boolean | undefined): RunSource {
    const send = async (signal: AbortSignal): Promise<void> => {
      if (decision === undefined || (await sendReply(call.dust, pause, decision, signal))) return;
      tell(unusedReply(pause.actionId));
    };
    return (signal) => rejoin(call.dust, run, signal, send(signal));
  }

  const earlier = call.request.requestState<Round>();
  const brought = earlier?.pause.kind === "approval" ? readResponse(call) : undefined;
  let answer = await pursue(
    earlier ? resume(earlier.run, earlier.pause, brought) : (signal) => delivery.source(signal, tell),
  );
  // Whoever dismissed a form does not want the next one at once.
  if (earlier && brought === undefined) return { answer };

  // No further form is shown once there is a notice, since it would hide that.
  while (!notice) {
    // The agent of a run that this call started has already passed the allow-list.
    const next = await nextForm(call, answer, delivery.startsRun);
    if (!next) break;
    if (hostOf(call).asksInRounds) return { answer, round: await openRound(call, answer, next) };
    const decision = await askNow(call, next, leave);
    if (decision === undefined) break;
    answer = await pursue(resume(answer, next.approval, decision));
  }
  return { answer, notice };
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
