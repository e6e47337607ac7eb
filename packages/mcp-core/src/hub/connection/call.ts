import { AsyncLocalStorage } from "node:async_hooks";
import type { ElicitResult, Progress, RequestOptions } from "@modelcontextprotocol/client";
import { abortable } from "../../abortable.ts";
import { LONGEST_TIMER_MS } from "../../backoff.ts";
import { HubError, type HubErrorCode } from "../hub-error.ts";
import { HARD_LIMIT_IN_TIMEOUTS } from "../limits.ts";
import type { ServerContext } from "../server-context.ts";
import type { CallOptions, Elicitation } from "../types.ts";
import { inSeconds } from "../waiting.ts";

/** The call that is sending a request or, on Streamable HTTP, whose response stream is being read. */
export const currentCall = new AsyncLocalStorage<Call | undefined>();

/** Whatever `work` starts, such as another connection, is not taken for a part of the current call. */
export function outsideCalls<T>(work: () => T): T {
  return currentCall.run(undefined, work);
}

/** One caller's request, with its clock: progress winds it back, and a question to a person stops it. */
export class Call {
  /** Whether the server has been given the call and has not refused it. */
  mayHaveRun = false;
  readonly #context: ServerContext;
  #options: CallOptions;
  readonly #failure = new AbortController();
  readonly #over = new AbortController();
  readonly #cancel = (): void => this.fail("cancelled", "The call was cancelled.");
  #timer?: NodeJS.Timeout;
  #hardDeadline: number;
  #openQuestions = 0;
  #pausedAt = 0;

  constructor(context: ServerContext, options: CallOptions) {
    this.#context = context;
    this.#options = options;
    this.#hardDeadline = performance.now() + context.timeoutMs * HARD_LIMIT_IN_TIMEOUTS;
    this.#windClock();
    if (options.signal?.aborted) this.#cancel();
    else options.signal?.addEventListener("abort", this.#cancel);
  }

  /** Fires, with a `HubError` as its reason, when the call is given up on. */
  get signal(): AbortSignal {
    return this.#failure.signal;
  }

  get requestOptions(): RequestOptions {
    return {
      signal: this.signal,
      // The SDK's own timer cannot be paused.
      timeout: LONGEST_TIMER_MS,
      allowInputRequired: true,
      onprogress: (progress: Progress) => {
        this.#windClock();
        outsideCalls(() => this.#options.onProgress?.(this.#context.secrets.hideInContent(progress)));
      },
    };
  }

  /** Never fails: a question that nobody can answer is cancelled. */
  async ask(question: Elicitation, withdrawn?: AbortSignal): Promise<ElicitResult> {
    const { onElicit } = this.#options;
    const signal = AbortSignal.any([this.#over.signal, ...(withdrawn ? [withdrawn] : [])]);
    if (!onElicit || signal.aborted) return { action: "cancel" };
    if (this.#openQuestions++ === 0) this.#pausedAt = performance.now();
    this.#windClock();
    try {
      const answer = outsideCalls(() => onElicit(this.#context.secrets.hideInContent(question), { signal }));
      return withDefaults(question, await abortable(answer, signal));
    } catch {
      return { action: "cancel" };
    } finally {
      if (--this.#openQuestions === 0) this.#hardDeadline += performance.now() - this.#pausedAt;
      this.#windClock();
    }
  }

  fail(code: HubErrorCode, message: string): void {
    this.#failure.abort(new HubError(code, message, { mayHaveRun: this.mayHaveRun }));
    this.end();
  }

  end(): void {
    // A socket opened during the call can keep it for hours, so it lets go of the caller's closures. The
    // default reason would hold them too, through its stack.
    this.#over.abort("The call has ended.");
    clearTimeout(this.#timer);
    this.#options.signal?.removeEventListener("abort", this.#cancel);
    this.#options = {};
  }

  #windClock(): void {
    clearTimeout(this.#timer);
    if (this.#openQuestions > 0 || this.#over.signal.aborted) return;
    const { timeoutMs } = this.#context;
    const left = Math.max(0, this.#hardDeadline - performance.now());
    const problem =
      left < timeoutMs
        ? `It was still working after ${inSeconds(timeoutMs * HARD_LIMIT_IN_TIMEOUTS)}.`
        : `It did not answer within ${inSeconds(timeoutMs)}.`;
    const expire = (): void => this.fail("timeout", `${problem} Raise "timeout" if it needs longer.`);
    this.#timer = setTimeout(expire, Math.min(left, timeoutMs));
  }
}

function withDefaults(question: Elicitation, answer: ElicitResult): ElicitResult {
  if (answer.action !== "accept" || question.mode === "url") return answer;
  const defaults = Object.entries(question.requestedSchema.properties).flatMap(([name, field]) =>
    field.default === undefined ? [] : [[name, field.default] as const],
  );
  return { ...answer, content: { ...Object.fromEntries(defaults), ...answer.content } };
}
