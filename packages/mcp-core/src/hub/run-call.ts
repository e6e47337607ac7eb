import {
  type Client,
  type ElicitResult,
  type InputRequiredResult,
  isInputRequiredResult,
  isSpecType,
  type RequestOptions,
} from "@modelcontextprotocol/client";
import { sleep } from "../backoff.ts";
import type { Call } from "./connection/call.ts";
import type { Connection } from "./connection/connection.ts";
import { HubError } from "./hub-error.ts";
import { MAX_QUESTION_ROUNDS } from "./limits.ts";

/** A round without questions means "ask again", which must not become a busy loop. */
const EMPTY_ROUND_PAUSE_MS = 250;

/** What a request repeats to a 2026-07-28 server that asked for input. */
interface Answers {
  inputResponses?: Record<string, ElicitResult>;
  requestState?: string;
}

export type CallRequest<Result> = (
  client: Client,
  answers: Answers,
  options: RequestOptions,
) => Promise<Result>;

/**
 * Sends a request until it has a result, putting the server's questions to the caller between rounds.
 * The SDK can do that too, but its one handler would not know whose question it has.
 */
export async function runCall<Result>(
  call: Call,
  connect: () => Promise<Connection>,
  request: CallRequest<Result>,
): Promise<Result> {
  let answers: Answers = {};
  for (let round = 0; ; round++) {
    const send = (client: Client): Promise<Result> => request(client, answers, call.requestOptions);
    const result = await sendOnce(call, await connect(), send).catch(async (failure: HubError) => {
      // The server never took the request: its session had expired, or nothing was listening.
      if (failure.code !== "unavailable" || failure.mayHaveRun) throw failure;
      return sendOnce(call, await connect(), send);
    });
    if (!isInputRequiredResult(result)) return result;
    if (round === MAX_QUESTION_ROUNDS) {
      throw new HubError("server_error", `It still wanted input after ${MAX_QUESTION_ROUNDS} rounds.`);
    }
    answers = await answer(call, result);
  }
}

async function sendOnce<Result>(
  call: Call,
  connection: Connection,
  send: (client: Client) => Promise<Result>,
): Promise<Result> {
  call.signal.throwIfAborted();
  const hadRun = call.mayHaveRun;
  call.mayHaveRun = true;
  return connection.send(call, send).catch((failure: HubError) => {
    call.mayHaveRun = hadRun || failure.mayHaveRun;
    throw failure;
  });
}

async function answer(
  call: Call,
  { inputRequests = {}, requestState }: InputRequiredResult,
): Promise<Answers> {
  const responses: [string, ElicitResult][] = [];
  for (const [key, request] of Object.entries(inputRequests)) {
    if (!isSpecType.ElicitRequest(request)) {
      throw new HubError("server_error", "It asked for sampling, roots or a form that is not supported.");
    }
    responses.push([key, await call.ask(request.params)]);
  }
  if (responses.length === 0) await sleep(EMPTY_ROUND_PAUSE_MS, call.signal);
  return {
    ...(responses.length > 0 && { inputResponses: Object.fromEntries(responses) }),
    ...(requestState !== undefined && { requestState }),
  };
}
