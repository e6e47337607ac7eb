import type { Answer, AskOptions, DustClient, Pause, Run, RunEvent } from "@dustbridge/dust-client";
import type { Logger } from "@dustbridge/mcp-core/logging";
import { stripControls } from "@dustbridge/mcp-core/terminal";
import { AgentAllowList } from "../../agents/allow-list.ts";
import { loadSettings, readSources } from "../../settings/load-settings.ts";
import type { Flags } from "../../settings/sources.ts";
import { UsageError } from "../arguments.ts";
import { connectToDust } from "../connect.ts";
import { createLogger } from "../logger.ts";

function print(text: string): void {
  process.stdout.write(stripControls(text));
}

/** The final text rules. It may extend the draft, leave out its opening remarks, or replace it. */
function remainderOf(final: string, draft: string): string {
  if (final.startsWith(draft)) return final.slice(draft.length);
  return draft.trimEnd().endsWith(final.trimEnd()) ? "" : `\n\n${final}`;
}

function describePause(pause: Pause): string {
  if (pause.kind === "approval") return `approval to run ${pause.tool} with ${JSON.stringify(pause.inputs)}`;
  return pause.kind === "question" ? `an answer to "${pause.question}"` : `a sign-in to ${pause.server}`;
}

function conclude(answer: Answer, draft: string, logger: Logger): void {
  const sources = answer.citations.map(
    ({ title, url }, index) => `[${index + 1}] ${title}${url ? ` ${url}` : ""}\n`,
  );
  if (draft || answer.text) print(`${remainderOf(answer.text, draft)}\n`);
  if (sources.length > 0) print(`\n${sources.join("")}`);

  for (const { name } of answer.files) logger.info(`The agent made ${name}. Open it at ${answer.url}`);
  for (const pause of answer.pending)
    logger.info(`The agent waits for ${describePause(pause)}. Reply at ${answer.url}`);
  if (answer.status === "failed") logger.error(answer.error?.message ?? "The agent failed.");
  if (answer.status === "cancelled") logger.info("The answer was cancelled.");
  if (answer.status === "succeeded") logger.info(`\nFollow up with --conversation ${answer.conversationId}`);
  else process.exitCode = 1;
}

async function printEvents(events: AsyncIterable<RunEvent>, logger: Logger): Promise<void> {
  let draft = "";
  for await (const event of events) {
    if (event.type === "end") conclude(event.answer, draft, logger);
    if (event.type === "tool" && event.phase === "started" && !draft)
      logger.info(`${event.label ?? event.tool}…`);
    if (event.type === "text") {
      draft += event.text;
      print(event.text);
    }
  }
}

/** Ctrl+C cancels the run, since Dust bills for it whether or not anyone reads it. */
async function* untilInterrupted(
  dust: DustClient,
  question: AskOptions,
  logger: Logger,
): AsyncGenerator<RunEvent, void> {
  const interrupt = new AbortController();
  process.once("SIGINT", () => interrupt.abort());
  let run: Run | undefined;
  try {
    for await (const event of dust.stream({ ...question, signal: interrupt.signal })) {
      if (event.type === "started") run = event;
      yield event;
    }
  } catch (error) {
    if (!interrupt.signal.aborted) throw error;
    // The process is left to end by itself, so that the client can cancel a run that Dust confirms late.
    process.exitCode = 130;
    if (run) await cancel(dust, run, logger);
  }
}

async function cancel(dust: DustClient, run: Run, logger: Logger): Promise<void> {
  await dust.runs.cancel(run).catch(() => logger.warn(`Could not cancel the answer. Stop it at ${run.url}`));
}

/** The answer and its sources go to stdout, and everything else to stderr. */
export async function ask(flags: Flags, words: string[]): Promise<void> {
  const query = words.join(" ").trim();
  if (!query) throw new UsageError('ask needs a question, such as: ask "What slows our releases?"');
  const sources = await readSources(flags, process.env);
  const settings = loadSettings(sources);
  const named = flags.agent?.at(-1);
  const defaultAgent = { id: settings.agentId, name: settings.agentName };
  if (!(named ?? defaultAgent.id ?? defaultAgent.name))
    throw new UsageError("Name an agent with --agent, or set DUST_AGENT_NAME.");

  // A reader such as `head` may leave early.
  process.stdout.on("error", () => process.exit());
  const logger = createLogger(settings);
  const dust = connectToDust(settings, sources, logger);
  const allowList = new AgentAllowList({ ...settings, dust, defaultAgent });
  const agent = { id: await allowList.choose(named) };
  const conversationId = flags.conversation?.at(-1);
  const question = { agent, query, conversationId, skipToolsValidation: settings.skipToolApproval };
  await printEvents(untilInterrupted(dust, question, logger), logger);
}
