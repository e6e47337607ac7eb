import "./agent/quiet.ts";
import { once } from "node:events";
import { constants } from "node:os";
import { parseArgs } from "node:util";
import { Chat } from "./chat/chat.ts";
import { answerOnce, chatUntilEnd, playTour } from "./chat/modes.ts";
import { chooseDust } from "./session/dust.ts";
import { loadEnvironment } from "./session/environment.ts";
import { chooseModel } from "./session/model.ts";
import { startSession } from "./session/session.ts";
import { Input } from "./terminal/input.ts";
import { Screen } from "./terminal/screen.ts";

const USAGE = `Usage: pnpm run demo ["a question"]

Chat with an Eliza agent that asks Dust. With a question, it answers once. With no terminal, it
answers each line of its input, or plays a short tour if there is none.

For your own workspace, set DUST_API_KEY and DUST_WORKSPACE_ID. For a language model, set
OPENAI_API_KEY, ANTHROPIC_API_KEY or OLLAMA_API_ENDPOINT. A .env file works too.`;

/** Resolves to the exit code. */
async function run(screen: Screen, input: Input, resources: AsyncDisposableStack): Promise<number> {
  const { values, positionals } = parseArgs({
    options: { help: { type: "boolean", short: "h" } },
    allowPositionals: true,
  });
  if (values.help) {
    console.log(USAGE);
    return 0;
  }
  const question = positionals.join(" ").trim();

  loadEnvironment();
  const dust = chooseDust();
  const model = chooseModel();
  screen.heading(`Dust: ${dust.label} · Model: ${model.label}`);
  const session = await screen.during("Starting Eliza", () => startSession(dust, model, resources));

  const chat = new Chat(session, screen);
  if (question) await answerOnce(chat, question, input);
  else if (input.isTerminal || input.hasLines) await chatUntilEnd(chat, input);
  else await playTour(chat);
  return chat.hasFailed && (question || !input.isTerminal) ? 1 : 0;
}

/** Resolves to the exit code when a signal comes, or when nobody reads the output any more. */
function interruption(): Promise<number> {
  const signals = (["SIGINT", "SIGTERM", "SIGHUP"] as const).map((signal) =>
    once(process, signal).then(() => 128 + constants.signals[signal]),
  );
  const closedOutput = new Promise<number>((resolve) => process.stdout.on("error", () => resolve(0)));
  return Promise.race([...signals, closedOutput]);
}

const screen = new Screen();
const input = new Input();
const resources = new AsyncDisposableStack();
process.exitCode = await Promise.race([interruption(), run(screen, input, resources)]).catch(
  (error: unknown) => {
    screen.failure(error);
    return 1;
  },
);
input.close();
await screen.close();
await resources.disposeAsync();
// Eliza leaves a 30-second timer running for each service.
process.exit();
