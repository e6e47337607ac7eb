import { type DustClient, DustError } from "@dustbridge/dust-client";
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
      const labels = pause.kind === "question" ? pause.options.map(({ label }) => plain(label)) : [];
      const selected = reply.map((part) => labels.indexOf(plain(part))).filter((index) => index >= 0);
      const text = reply.filter((part) => !labels.includes(plain(part))).join("\n") || undefined;
      await runs.answer(pause, { selected, text }, { signal });
    }
    return true;
  } catch (error) {
    if (error instanceof DustError && error.type === "action_not_blocked") return false;
    throw error;
  }
}

function plain(label: string): string {
  return label.trim().toLowerCase();
}
