import { sleep } from "@dustbridge/mcp-core/backoff";
import { abortable } from "@dustbridge/mcp-core/waiting";
import * as z from "zod";
import { conversationPath, conversationUrl, messagePath } from "../conversations/routes.ts";
import { RUNS_AGENTS } from "../conversations/wire.ts";
import { DustError } from "../errors.ts";
import { successReply, type Transport } from "../http/transport.ts";
import type { CallOptions } from "../options.ts";
import { readRun } from "./snapshot.ts";
import type { ActionRef, AskOptions, Run, RunRef } from "./types.ts";

export interface QuestionReply {
  /** Positions in the question's `options`, from 0. */
  selected?: number[];
  /** An answer in the person's own words. */
  text?: string;
}

export interface Feedback {
  thumb: "up" | "down";
  comment?: string;
  /** The workspace member who gives it. An API key needs this; an OAuth token does not. */
  email?: string;
}

export interface RunControls {
  /** Asks Dust to stop the run and any agent that took over, which it does shortly after. Pending approvals are denied. */
  cancel(run: RunRef, options?: CallOptions): Promise<void>;
  /** Starts a new, billed run for the same question. */
  retry(run: RunRef, options?: CallOptions): Promise<Run>;
  approve(action: ActionRef, options?: CallOptions): Promise<void>;
  /** The tool does not run, and the agent goes on without it. */
  reject(action: ActionRef, options?: CallOptions): Promise<void>;
  answer(action: ActionRef, reply: QuestionReply, options?: CallOptions): Promise<void>;
  feedback(run: RunRef, feedback: Feedback, options?: CallOptions): Promise<void>;
}

/** How long to allow for Dust to post the next agent's message. */
const HANDOVER_MS = 1_500;

const retryReply = z.object({ message: z.object({ sId: z.string() }) });

/** Stops the run's own message before looking for successors, so that it has less time to hand over. */
async function cancelRun(http: Transport, run: RunRef, signal?: AbortSignal): Promise<void> {
  const route = `${conversationPath(run.conversationId)}/cancel`;
  const cancel = (messageIds: string[]): Promise<unknown> =>
    http.json({ method: "POST", path: route, json: { messageIds }, repeatable: true, signal }, successReply);

  await cancel([run.messageId]);
  const { first, successors } = await readRun(http, run, signal);
  if (successors.length > 0) await cancel(successors.map(({ sId }) => sId));

  // A handover that is under way goes through all the same, and its message does not exist yet.
  const { actions } = successors.at(-1) ?? first;
  if (
    !actions.some(
      ({ internalMCPServerName: server, status }) => server === RUNS_AGENTS && status === "running",
    )
  )
    return;
  await sleep(HANDOVER_MS, signal);
  const late = (await readRun(http, run, signal)).successors.slice(successors.length);
  if (late.length > 0) await cancel(late.map(({ sId }) => sId));
}

/** A caller who gives up before it has the ids could never stop the run and its bill, so this does. */
export function cancelIfAbandoned(
  http: Transport,
  starting: Promise<Run>,
  { signal, onAbandoned }: Pick<AskOptions, "signal" | "onAbandoned">,
): Promise<Run> {
  return abortable(starting, signal).catch((error: unknown) => {
    starting.then((run) => cancelRun(http, run)).catch(() => undefined);
    starting.then(onAbandoned).catch(() => undefined);
    throw error;
  });
}

export function createControls(http: Transport): RunControls {
  async function settle(
    action: ActionRef,
    route: string,
    body: object,
    options?: CallOptions,
  ): Promise<void> {
    const json = { actionId: action.actionId, ...body };
    const request = { path: `${messagePath(action)}/${route}`, json, signal: options?.signal };
    await http.json({ method: "POST", ...request }, successReply);
  }

  async function retry(run: RunRef, signal: AbortSignal | undefined): Promise<Run> {
    const { conversationId } = run;
    const request = { path: `${messagePath(run)}/retry`, json: {}, signal, startsRun: true };
    const { message } = await http.json({ method: "POST", ...request }, retryReply);
    return {
      conversationId,
      messageId: message.sId,
      url: conversationUrl(http.settings, { sId: conversationId }),
    };
  }

  return {
    cancel: (run, { signal } = {}) => cancelRun(http, run, signal),
    approve: (action, options) => settle(action, "validate-action", { approved: "approved" }, options),
    reject: (action, options) => settle(action, "validate-action", { approved: "rejected" }, options),
    answer: (action, { selected = [], text }, options) =>
      settle(
        action,
        "answer-question",
        { answer: { selectedOptions: selected, customResponse: text } },
        options,
      ),
    retry: (run, { signal } = {}) => cancelIfAbandoned(http, retry(run, signal), { signal }),
    async feedback(run, { thumb, comment, email }, { signal } = {}) {
      if (email && !/^[!-~]+$/.test(email)) {
        throw new DustError(
          "invalid_request",
          `${JSON.stringify(email)} is not an email address that Dust can take.`,
        );
      }
      const request = {
        path: `${messagePath(run)}/feedbacks`,
        headers: email ? { "x-api-user-email": email } : undefined,
        json: { thumbDirection: thumb, feedbackContent: comment },
        repeatable: true,
        signal,
      };
      await http.json({ method: "POST", ...request }, successReply);
    },
  };
}
