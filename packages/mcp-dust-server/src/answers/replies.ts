import { type DustClient, DustError, type QuestionOption } from "@dustbridge/dust-client";
import { clip } from "@dustbridge/mcp-core/text";
import type { OpenPause } from "./round.ts";

/** A yes or no for an approval; for a question, labels of its options or the person's own words. */
export type Reply = boolean | string[];

/** Resolves to false if the action had already had a reply. */
export async function sendReply(
  { runs }: DustClient,
  pause: OpenPause,
  reply: Reply,
  signal: AbortSignal,
): Promise<boolean> {
  try {
    if (typeof reply === "boolean") {
      await (reply ? runs.approve(pause, { signal }) : runs.reject(pause, { signal }));
    } else {
      const options = pause.kind === "question" ? pause.options : [];
      await runs.answer(pause, matchOptions(reply, options), { signal });
    }
    return true;
  } catch (error) {
    if (error instanceof DustError && error.type === "action_not_blocked") return false;
    throw error;
  }
}

/** Without this, a late refusal of an action that has run would read as a plain success. */
export function unusedReply(actionId: string): string {
  return `This reply was not used: action ${clip(actionId, 80)} is not waiting for one. Any earlier reply stands.`;
}

/** Sorts the parts of an answer into the options that they name and the person's own words. */
export function matchOptions(
  parts: string[],
  options: QuestionOption[],
): { selected: number[]; text?: string } {
  const positions = parts.map((part) => positionOf(part, options));
  return {
    selected: [...new Set(positions.filter((position) => position >= 0))],
    text: parts.filter((_, index) => positions[index] === -1).join("\n") || undefined,
  };
}

/** An exact match comes first, since two labels may differ only in case. */
function positionOf(part: string, options: QuestionOption[]): number {
  const exact = options.findIndex(({ label }) => label === part);
  return exact >= 0 ? exact : options.findIndex(({ label }) => plain(label) === plain(part));
}

function plain(label: string): string {
  return label.trim().toLowerCase();
}
