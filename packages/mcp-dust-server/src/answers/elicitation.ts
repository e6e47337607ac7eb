import type { Answer, Run } from "@dustbridge/dust-client";
import { messageOf } from "@dustbridge/mcp-core/errors";
import {
  type ElicitRequestFormParams,
  type InputRequiredResult,
  inputRequired,
  inputResponse,
} from "@modelcontextprotocol/server";
import type { Call } from "../context.ts";
import { type Approval, approvalForm, readDecision } from "./forms.ts";
import { hostOf } from "./host.ts";
import type { Round } from "./round.ts";

export interface PendingForm {
  approval: Approval;
  form: ElicitRequestFormParams;
}

const FORM_KEY = "reply";
/** Clients give up on a call after 10 rounds, and would then have no ids to show for it. */
const MOST_ROUNDS = 8;
/** In characters. A form goes to a person and not to a model, so the page size does not bind it. */
const LONGEST_FORM = 60_000;

/** What to put to the person next, if this client can show it and this server may steer the run. */
export async function nextForm(
  call: Call,
  answer: Answer,
  isAllowed = false,
): Promise<PendingForm | undefined> {
  const approval = answer.pending.find((pause) => pause.kind === "approval");
  const { showsForms, formDisplay } = hostOf(call);
  if (!approval || !showsForms || !call.forms) return undefined;
  const form = approvalForm(approval, formDisplay);
  if (form.message.length > LONGEST_FORM) return undefined;
  return isAllowed || (await maySteer(call, answer)) ? { approval, form } : undefined;
}

export async function openRound(
  call: Call,
  { conversationId, messageId, url }: Run,
  { approval, form }: PendingForm,
): Promise<InputRequiredResult | undefined> {
  const number = (call.request.requestState<Round>()?.number ?? 0) + 1;
  if (number > MOST_ROUNDS) return undefined;
  const requestState = await call.rounds.mint({
    version: 1,
    number,
    run: { conversationId, messageId, url },
    pause: { ...approval, inputs: {} },
  });
  return inputRequired({ inputRequests: { [FORM_KEY]: inputRequired.elicit(form) }, requestState });
}

/** The decision that this request brings. Nothing if it brings none, or the form was dismissed. */
export function readResponse({ request }: Call, key = FORM_KEY): boolean | undefined {
  const response = inputResponse(request.inputResponses, key);
  return response.kind === "elicit" ? readDecision(response) : undefined;
}

/**
 * Asks an older client within the call. The SDK could do so from the same return value as a round, but
 * it answers a failed or slow prompt with an error that has no ids in it.
 */
export async function askNow(
  call: Call,
  { approval, form }: PendingForm,
  leave: AbortSignal,
): Promise<boolean | undefined> {
  try {
    const request = { method: "elicitation/create" as const, params: form };
    return readDecision(await call.request.send(request, { signal: leave, timeout: call.waitMs }));
  } catch (error) {
    call.logger.debug(`The prompt for action ${approval.actionId} got no reply: ${messageOf(error)}`);
    return undefined;
  }
}

function maySteer(call: Call, run: Run): Promise<boolean> {
  return call.allowList.checkRun(run, call).then(
    () => true,
    () => false,
  );
}
