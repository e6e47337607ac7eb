import type { Answer, Run } from "@dustbridge/dust-client";
import { messageOf } from "@dustbridge/mcp-core/errors";
import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  type ElicitResult,
  type InputRequiredResult,
  inputRequired,
  inputResponse,
} from "@modelcontextprotocol/server";
import type { Call } from "../context.ts";
import { fits } from "../results/size.ts";
import { formFor, readForm } from "./forms.ts";
import type { Reply } from "./replies.ts";
import type { OpenPause, Round } from "./round.ts";

const FORM_KEY = "reply";
/** Clients give up on a call after 10 rounds, and would then have no ids to show for it. */
const MOST_ROUNDS = 8;

/** What to put to the person next, if this client can show it. */
export function nextToAsk(call: Call, { pending }: Answer): OpenPause | undefined {
  const { elicitation } = declaredPerRequest(call) ?? call.server.server.getClientCapabilities() ?? {};
  // An empty capability means forms: it dates from before there were modes.
  const showsForms = elicitation && (elicitation.form || !elicitation.url);
  const pause = pending.find((item) => item.kind !== "sign_in");
  return showsForms && pause && fits(formFor(pause)) ? pause : undefined;
}

/** From 2026-07-28 on, a server sends no requests: it returns the form, and the client calls again. */
export function asksInRounds(call: Call): boolean {
  return declaredPerRequest(call) !== undefined;
}

export async function openRound(
  call: Call,
  { conversationId, messageId, url }: Run,
  pause: OpenPause,
): Promise<InputRequiredResult | undefined> {
  const number = (call.request.requestState<Round>()?.number ?? 0) + 1;
  const requestState = await call.rounds.mint({
    version: 1,
    number,
    run: { conversationId, messageId, url },
    pause: pause.kind === "approval" ? { ...pause, inputs: {} } : pause,
  });
  const inputRequests = { [FORM_KEY]: inputRequired.elicit(formFor(pause)) };
  const result = inputRequired({ inputRequests, requestState });
  return number <= MOST_ROUNDS && fits(result) ? result : undefined;
}

export function replyToRound({ request }: Call, { pause }: Round): Reply | undefined {
  const response = inputResponse(request.inputResponses, FORM_KEY);
  return response.kind === "elicit" ? readForm(pause, response as ElicitResult) : undefined;
}

/**
 * Asks an older client within the call. The SDK could do so from the same return value as a round, but
 * it answers a failed or slow prompt with an error that has no ids in it.
 */
export async function askNow(call: Call, pause: OpenPause, leave: AbortSignal): Promise<Reply | undefined> {
  try {
    const request = { method: "elicitation/create" as const, params: formFor(pause) };
    return readForm(pause, await call.request.send(request, { signal: leave, timeout: call.waitMs }));
  } catch (error) {
    call.logger.debug(`The prompt for action ${pause.actionId} got no reply: ${messageOf(error)}`);
    return undefined;
  }
}

function declaredPerRequest({ request }: Call): ClientCapabilities | undefined {
  const envelope: Record<string, ClientCapabilities | undefined> | undefined = request.envelope;
  return envelope?.[CLIENT_CAPABILITIES_META_KEY];
}
