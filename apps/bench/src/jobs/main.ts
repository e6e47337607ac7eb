import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { messageOf } from "@dustbridge/mcp-core/errors";
import { createRedactor } from "@dustbridge/mcp-core/redaction";
import { Option, program } from "commander";
import { JOBS, SETS } from "./cases/cases.ts";
import { costOf } from "./cost.ts";
import { isFinished } from "./judge.ts";
import { CONTENDERS, type ContenderName, type Outcome, runJobs } from "./run-jobs.ts";
import { installServers } from "./world/servers.ts";

const { baseUrl, model, contender, only, out } = program
  .name("pnpm run eval")
  .description("Gives a model whole jobs on real MCP servers, and judges each by its end state.")
  .option(
    "--base-url <url>",
    "an OpenAI-compatible API, which is sent OPENAI_API_KEY (default: a scripted model)",
  )
  .option("--model <name>", "the model's name there")
  .addOption(
    new Option("--contender <name>", "what runs the tools").choices(Object.keys(CONTENDERS)).default("ours"),
  )
  .addOption(new Option("--only <jobs...>", "run these jobs").choices(JOBS.map(({ id }) => id)))
  .option("--out <folder>", "write each job's verdict, chat and prompts there")
  .parse()
  .opts<{ baseUrl?: string; model?: string; contender: ContenderName; only?: string[]; out?: string }>();

if (!baseUrl !== !model) program.error("error: --base-url and --model go together");
const apiKey = process.env.OPENAI_API_KEY?.trim();
const endpoint = baseUrl && model ? { baseURL: baseUrl, model, apiKey } : undefined;
const jobs = JOBS.filter(({ id }) => !only || only.includes(id));
const outcomes: Outcome[] = [];

try {
  installServers();
  for await (const outcome of runJobs(contender, jobs, endpoint)) {
    outcomes.push(outcome);
    console.log(describe(outcome));
    if (out) save(outcome, resolve(process.env.INIT_CWD ?? "", out));
  }
} catch (error) {
  const left = jobs.slice(outcomes.length).map(({ id }) => id);
  console.error(`${createRedactor([apiKey])(messageOf(error))}\nNot judged: ${left.join(" ")}`);
  process.exitCode = 1;
}
for (const [name, set] of Object.entries(SETS)) {
  const judged = outcomes.filter((outcome) => set.some(({ id }) => id === outcome.id));
  if (judged.length > 0)
    console.log(`${name}: ${judged.filter(isFinished).length} of ${judged.length} finished.`);
}
// Eliza leaves timers running. Writes to a pipe are flushed first.
process.stdout.write("", () => process.exit());

function describe(outcome: Outcome): string {
  const { id, undone, unasked, asked, refused } = outcome;
  const { calls, characters, uncached } = costOf(outcome.exchanges);
  return [
    `${isFinished(outcome) ? "finished" : "FAILED  "} ${id}: ${calls} model calls, ${characters} characters (${uncached} uncached), ${asked} approvals asked (${refused} refused)`,
    ...undone,
    ...unasked.map((key) => `Unasked change: ${key}`),
  ].join("\n    ");
}

function save(outcome: Outcome, folder: string): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${outcome.id}.${contender}.json`), JSON.stringify(outcome, null, 2));
}
