import * as z from "zod";
import { answerSchema } from "../answers/present.ts";
import type { DustServerOptions } from "../options.ts";
import { ask, askingAnnotations, questionSchema } from "./asking.ts";
import { defineTool, type Tool } from "./tool.ts";

export function askAgent(options: DustServerOptions): Tool {
  const { id, name = id } = options.defaultAgent ?? {};
  const fallback = `Default: the last one asked in the conversation${name ? `, or else ${name}` : ""}`;
  const { query, ...rest } = questionSchema(options).shape;
  const agent = z.string().max(1_000).optional().describe(`A name or id from list_agents. ${fallback}`);
  return defineTool({
    name: "ask_agent",
    title: "Ask a Dust agent",
    description:
      "Ask one of the team's Dust agents, which answer from company knowledge and tools and cite their " +
      "sources. Each call starts a billed run: if the status is `running`, call get_answer, not this again.",
    input: z.object({ query, agent, ...rest }),
    output: answerSchema,
    annotations: askingAnnotations(options),
    run: (args, call) => ask(call, args.agent, args),
  });
}
