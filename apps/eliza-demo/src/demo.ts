import "./agent/quiet.ts";
import { parseArgs } from "node:util";
import { Chat } from "./chat/chat.ts";
import { answerOnce, chatAtKeyboard, chatFromPipe } from "./chat/modes.ts";
import { playTour } from "./chat/tour.ts";
import { chooseDust } from "./session/dust.ts";
import { loadEnvironment } from "./session/environment.ts";
import { chooseModel } from "./session/model.ts";
import { startSession } from "./session/session.ts";
import { openPipe } from "./terminal/pipe.ts";
import { Screen } from "./terminal/screen.ts";

const USAGE = `Usage: pnpm run demo ["a question"]

Chat with an Eliza agent that asks Dust. With a question, it answers once. With no terminal, it
answers each line of its input, or plays a short tour if there is none.

For your own workspace, set DUST_API_KEY and DUST_WORKSPACE_ID. For a language model, set
OPENAI_API_KEY, ANTHROPIC_API_KEY or OLLAMA_API_ENDPOINT. A .env file works too.
`;

export interface Invocation {
  args: string[];
  stdin: NodeJS.ReadStream;
  stdout: NodeJS.WriteStream;
  stderr: NodeJS.WriteStream;
  /** Ends the demo early, with this exit code. */
  interruption: Promise<number>;
}

/** Resolves to the exit code, once all that the demo started has ended. */
export async function runDemo(invocation: Invocation): Promise<number> {
  const screen = new Screen(invocation.stdout, invocation.stderr);
  const resources = new AsyncDisposableStack();
  try {
    return await Promise.race([invocation.interruption, run(invocation, screen, resources)]);
  } catch (error) {
    screen.failure(error);
    return 1;
  } finally {
    await screen.close();
    await resources.disposeAsync();
  }
}

async function run(
  { args, stdin, stdout }: Invocation,
  screen: Screen,
  resources: AsyncDisposableStack,
): Promise<number> {
  const options = { help: { type: "boolean", short: "h" } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (values.help) {
    stdout.write(USAGE);
    return 0;
  }
  const question = positionals.join(" ").trim();
  const pipe = stdin.isTTY ? undefined : resources.use(openPipe(stdin));

  loadEnvironment();
  const dust = chooseDust();
  const model = chooseModel();
  screen.heading(`Dust: ${dust.label} · Model: ${model.label}`);
  screen.busy("Starting Eliza");
  const chat = new Chat(await startSession(dust, model, resources), screen);
  resources.defer(() => chat.stopJobs());
  screen.idle();

  const keyboard = screen.openKeyboard(stdin);
  if (keyboard) await chatAtKeyboard(chat, keyboard, question);
  else if (question) await answerOnce(chat, question, pipe);
  else if (pipe?.hasLines) await chatFromPipe(chat, pipe);
  else await playTour(chat);
  return chat.hasFailed && (question || !keyboard) ? 1 : 0;
}
