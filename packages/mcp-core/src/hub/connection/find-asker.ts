import { ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/client";
import { endsWithin } from "../waiting.ts";
import { type Call, currentCall } from "./call.ts";
import type { RequestLedger } from "./request-ledger.ts";

const LONGEST_HOLD_MS = 10_000;

/**
 * The call that a question from a server before 2026-07-28 belongs to. Only Streamable HTTP says so, by
 * the stream that it uses. Elsewhere the asker is the one call that stays unanswered while the question
 * is held. A guess could show one person's question to another, so the server gets an error instead.
 */
export async function findAsker(ledger: RequestLedger, timeoutMs: number): Promise<Call | undefined> {
  const streamOwner = currentCall.getStore();
  if (streamOwner) return streamOwner;
  const deadline = Date.now() + Math.min(LONGEST_HOLD_MS, timeoutMs / 2);
  let candidates = [...ledger.unansweredCalls()];
  while (candidates.length > 1) {
    if (!(await endsWithin(deadline - Date.now(), ledger.answered.next()))) {
      throw new ProtocolError(
        ProtocolErrorCode.InternalError,
        "The question was not shown, as it could belong to any of several calls. Try again later.",
      );
    }
    const unanswered = ledger.unansweredCalls();
    candidates = candidates.filter((call) => unanswered.has(call));
  }
  return candidates[0];
}
