import { once } from "node:events";
import type { Interface } from "node:readline";
import type { Pipe } from "../terminal/pipe.ts";
import type { Chat } from "./chat.ts";
import { isExit } from "./commands.ts";
import { FIRST_QUESTION } from "./tour.ts";

/** Sends each line at once, as any chat does. With a `question`, ends when that is answered. */
export async function chatAtKeyboard(chat: Chat, keyboard: Interface, question: string): Promise<void> {
  let isStopping = false;
  const follow = async (turn: Promise<void>): Promise<void> => {
    await turn;
    if (chat.isBusy) return;
    isStopping = false;
    if (question && !chat.waiting) keyboard.close();
  };
  keyboard.on("line", (typed) => {
    const line = typed.trim();
    if (isExit(line)) keyboard.close();
    else if (line) void follow(chat.send(line));
  });
  keyboard.on("SIGINT", () => {
    if (!chat.isBusy || isStopping) return keyboard.close();
    isStopping = true;
    void follow(chat.sendAloud("stop"));
  });

  const example = chat.session.isEmulated ? FIRST_QUESTION : "Which agents can I ask?";
  if (question) void follow(chat.sendAloud(question));
  else chat.screen.hint(`Try “${example}”, or /help. Ctrl+C stops a job, or leaves.`);
  await once(keyboard, "close");
}

/** Sends each line when the one before it has been answered. */
export async function chatFromPipe(
  chat: Chat,
  { lines }: Pipe,
  isDone = (): boolean => false,
): Promise<void> {
  for await (const piped of lines) {
    const line = piped.trim();
    if (isExit(line)) return;
    if (line) await chat.sendAloud(line);
    if (isDone()) return;
  }
}

/** One question, and whatever approvals it leads to, as far as the pipe answers them. */
export async function answerOnce(chat: Chat, question: string, pipe: Pipe | undefined): Promise<void> {
  await chat.sendAloud(question);
  if (chat.waiting && pipe?.hasLines) await chatFromPipe(chat, pipe, () => !chat.waiting);
  if (chat.waiting) chat.screen.hint("Nobody answered, so nothing was approved.");
}
