import { isRecord } from "@dustbridge/mcp-core/json";
import type { ActionResult, Content, IAgentRuntime, Memory, State } from "@elizaos/core";
import type { Answer } from "../../agent/ports.ts";
import { isSoundTag } from "../../agent/tags/read-tags.ts";
import { FORMS } from "../../prompt/forms.ts";
import { type CallKind, finishedCalls, type Job } from "../../room/room.ts";
import { isCore2 } from "./cores.ts";
import { type Handover, isOwnAction, type Mode } from "./mode.ts";
import { mayHaveLostEntities } from "./plan.ts";

const HANDED_OVER: ActionResult = {
  success: true,
  text: "The person has been sent a message about this. Finish now, and claim no result.",
};

/** Eliza drops an array or broken JSON before any plugin sees it. */
const NO_PARAMETERS: ActionResult = {
  success: false,
  text: `Nothing was run. The parameters must be one JSON object, not an array. Make one call a step: ${FORMS.tool}`,
};

/** Eliza has parsed the parameters as doubles. */
const MAYBE_ROUNDED = /[:,[]-?(?:[\d.]{16,}|[\d.]+e)/;

/**
 * `USE_MULTI_STEP`. On core 1.7, Eliza's model takes the job's steps: each action carries one step in and its
 * results out, and the summary is the reply. Core 2.0 cuts results short, so there the job takes its own.
 */
export class MultiStep implements Mode {
  readonly channel = "parameters";
  readonly #runtime: IAgentRuntime;
  readonly #message: Memory;
  readonly #turn: Handover;
  /** Set while the job waits for Eliza's model. */
  #answer: ((answer: Answer | undefined) => void) | undefined;
  /** Set while an action waits for the job. */
  #report: ((result: ActionResult) => void) | undefined;
  #isJobAlone = false;
  #hasOtherActions = false;
  #stepText: string | undefined;

  constructor(runtime: IAgentRuntime, message: Memory, turn: Handover) {
    this.#runtime = runtime;
    this.#message = message;
    this.#turn = turn;
  }

  beforeActions({ actions = [] }: Content): void {
    this.#hasOtherActions ||= !actions.every(isOwnAction);
  }

  async act(kind: CallKind, plan: Content | undefined, state: State | undefined): Promise<ActionResult> {
    const { success, text } = await this.#step(kind, plan, state);
    this.#stepText = text;
    return { ...this.#turn.actionResult(), success };
  }

  /**
   * Eliza stores an action's text and replays it to everyone in the room's later turns. It reads the text
   * back for the next step only afterwards, so what is put in now reaches this turn's prompts and no others.
   */
  afterActions(): void {
    const { id } = this.#message;
    const results = id && this.#stepText ? this.#runtime.getActionResults(id) : [];
    if (results[0]) results[0] = { ...results[0], text: this.#stepText };
    this.#stepText = undefined;
  }

  async replaces(reply: Content): Promise<boolean> {
    if (!reply.simple || !reply.text || !this.#turn.job) return false;
    if (!this.#answer) return this.dropsReply();
    this.#turn.takeOver(reply);
    this.#give({ tags: [], words: reply.text });
    await this.#turn.job;
    return true;
  }

  /** The job has sent its own message, so Eliza's summary is dropped, unless another plugin's action ran too. */
  dropsReply(): boolean {
    return this.#turn.job !== undefined && !this.#answer && !this.#hasOtherActions;
  }

  async end(): Promise<void> {
    this.#leaveJobAlone();
    await this.#turn.job;
  }

  async #step(kind: CallKind, plan: Content | undefined, state: State | undefined): Promise<ActionResult> {
    const isOnCore2 = isCore2(this.#runtime);
    const tags = isOnCore2 ? [String(plan?.params)].filter(isSoundTag) : takeParameters(plan, state);
    const isDamaged =
      (!isOnCore2 && MAYBE_ROUNDED.test(tags.join())) ||
      (!this.#turn.job && mayHaveLostEntities(this.#turn.text, tags));
    if (isOnCore2 || isDamaged) this.#leaveJobAlone();
    else if (tags.length === 0) return NO_PARAMETERS;
    const sound = isDamaged ? [] : tags;

    const reported = new Promise<ActionResult>((resolve) => {
      this.#report = resolve;
    });
    this.#give({ tags: sound, words: "" });
    const over = this.#turn
      .start(kind, sound, (job, news) => this.#nextStep(job, news))
      .then(() => {
        // A job that was stopped while it waited for Eliza has nothing more to say.
        this.#give({ tags: [], words: "" });
        return HANDED_OVER;
      });
    return Promise.race([over, reported]);
  }

  async #nextStep(job: Job, news: string): Promise<Answer | undefined> {
    if (this.#isJobAlone) return undefined;
    this.#report?.({ success: !job.failure && finishedCalls(job).at(-1)?.outcome.ok !== false, text: news });
    return new Promise((resolve) => {
      this.#answer = resolve;
    });
  }

  #give(answer: Answer | undefined): void {
    this.#answer?.(answer);
    this.#answer = undefined;
  }

  #leaveJobAlone(): void {
    this.#isJobAlone = true;
    this.#give(undefined);
  }
}

/** Takes this step's parameters out of the state, where Eliza would leave them for the next step too. */
function takeParameters(plan: Content | undefined, state: State | undefined): string[] {
  const key = (plan?.actions?.[0] ?? "").toLowerCase().replaceAll("_", "");
  const data: Record<string, unknown> = state?.data ?? {};
  const given = data[key];
  if (!isRecord(given)) return [];
  delete data[key];
  const { _source, _timestamp, ...parameters } = given;
  return [JSON.stringify(parameters)];
}
