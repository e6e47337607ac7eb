import type { Input } from "../terminal/input.ts";
import type { Chat } from "./chat.ts";

const FIRST_QUESTION = "Where is our bottleneck?";

const SAMPLE_TOUR = [
  ["A question goes from Eliza through MCP to a Dust agent, which cites its sources.", FIRST_QUESTION],
  ["A follow-up stays in the same Dust conversation.", "How do we fix it?"],
  ["Before the Dust agent acts, it needs your approval.", "Email that to platform@example.com"],
] as const;

/** Nobody is watching a tour, so in a real workspace it starts no billed run and approves nothing. */
const WORKSPACE_TOUR = [
  ["This is your own workspace, so the tour only looks around.", "/servers"],
  ["These are the tools that Eliza can choose from.", "/tools"],
] as const;

export async function playTour(chat: Chat): Promise<void> {
  const { screen, session } = chat;
  for (const [caption, line] of session.isEmulated ? SAMPLE_TOUR : WORKSPACE_TOUR) {
    screen.hint(`# ${caption}`);
    await sendAloud(chat, line);
    if (chat.hasFailed) return;
  }
  // The emulator's email goes nowhere. Any other server's request is not the tour's to allow.
  if (chat.waiting?.startsWith("`dust/")) await sendAloud(chat, "yes");
  screen.hint("# That was the tour. Run the demo in a terminal to chat, or give it a question in quotes.");
}

/** One question, and whatever approvals it leads to, as far as there is someone to answer them. */
export async function answerOnce(chat: Chat, question: string, input: Input): Promise<void> {
  await sendAloud(chat, question);
  while (chat.waiting) {
    const hasAnswer = (input.isTerminal || input.hasLines) && (await takeLine(chat, input));
    if (!hasAnswer) return chat.screen.hint("Nobody answered, so nothing was approved.");
  }
}

export async function chatUntilEnd(chat: Chat, input: Input): Promise<void> {
  const example = chat.session.isEmulated ? FIRST_QUESTION : "Which agents can I ask?";
  if (input.isTerminal) chat.screen.hint(`Try “${example}”, or /help. Ctrl+C leaves.`);
  while (await takeLine(chat, input));
}

/** Resolves to false once the person has left. */
async function takeLine(chat: Chat, input: Input): Promise<boolean> {
  const line = (await input.next())?.trim();
  if (line === undefined || /^\/?(exit|quit)$/i.test(line)) return false;
  if (line) await (input.isTerminal ? chat.send(line) : sendAloud(chat, line));
  return true;
}

function sendAloud(chat: Chat, line: string): Promise<void> {
  chat.screen.question(line);
  return chat.send(line);
}
