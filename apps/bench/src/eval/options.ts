import { InvalidArgumentError, Option, program } from "commander";
import type { Endpoint } from "./endpoint.ts";
import type { Task } from "./tasks/task.ts";
import { TASKS } from "./tasks/tasks.ts";

export interface Options {
  endpoint: Endpoint;
  tasks: Task[];
  concurrency: number;
}

interface Shard {
  index: number;
  count: number;
}

export function readOptions(): Options {
  const names = new Set([...TASKS.map(({ kind }) => kind), ...TASKS.map(({ id }) => id)]);
  const { baseUrl, model, only, shard, concurrency } = program
    .name("pnpm run eval")
    .description(
      "Scores a model's use of tools through the plugin. The key, if any, is read from OPENAI_API_KEY.",
    )
    .requiredOption("--base-url <url>", "an OpenAI-compatible API, up to /chat/completions", parseUrl)
    .requiredOption("--model <name>", "the model's name there")
    .addOption(new Option("--only <names...>", "run these kinds and tasks").choices([...names]))
    .option("--shard <i/n>", "run every nth task, starting with the ith", parseShard)
    .option("--concurrency <n>", "how many tasks run at once", parseCount, 1)
    .parse()
    .opts<{ baseUrl: string; model: string; only?: string[]; shard?: Shard; concurrency: number }>();

  const tasks = TASKS.filter(({ id, kind }) => !only || only.includes(id) || only.includes(kind)).filter(
    (_task, at) => !shard || at % shard.count === shard.index - 1,
  );
  if (tasks.length === 0) program.error("error: --shard leaves no task to run");
  return { endpoint: { baseUrl, model, apiKey: process.env.OPENAI_API_KEY?.trim() }, tasks, concurrency };
}

function parseUrl(value: string): string {
  if (/^https?:$/.test(URL.parse(value)?.protocol ?? "")) return value;
  throw new InvalidArgumentError("Give an address that starts with http:// or https://.");
}

function parseCount(value: string): number {
  if (/^[1-9]\d*$/.test(value)) return Number(value);
  throw new InvalidArgumentError("Give a whole number from 1 up.");
}

function parseShard(value: string): Shard {
  const [, index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(value)?.map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError("Give a part and the number of parts, such as 2/6.");
}
