import { completable, type GetPromptResult, type McpServer } from "@modelcontextprotocol/server";
import * as z from "zod";
import { createCompletions } from "../completion.ts";
import type { Context } from "../context.ts";
import { paragraphs } from "../results/text.ts";

const KEEP_SOURCES = "Keep the [1] markers, and end with the sources and their links.";
const KEEP_WAITING = "While the status is `running`, call get_answer.";

export function choosePrompts(context: Context): ((server: McpServer) => void)[] {
  const complete = createCompletions(context);
  const agent = completable(z.string(), complete.agent).optional().describe("An agent's name or id");
  const source = completable(z.string(), complete.source).optional().describe("Search only this source");
  const hasDefault = Boolean(context.defaultAgent?.id ?? context.defaultAgent?.name);

  function callAgent(named: string | undefined): string {
    if (named) return `Call ask_agent with the agent ${JSON.stringify(named)}`;
    return hasDefault ? "Call ask_agent" : "Pick the best agent from list_agents, then call ask_agent";
  }

  const ask = definePrompt("ask", {
    title: "Ask a Dust agent",
    description: "Put a question to one of the team's agents",
    argsSchema: z.object({ question: z.string().describe("What to ask"), agent }),
    write: ({ question, agent }) => [
      `${callAgent(agent)}. Pass on the question below word for word. ${KEEP_WAITING}`,
      `Give me the agent's answer. ${KEEP_SOURCES}`,
      `Question: ${question}`,
    ],
  });

  const systemsThinking = definePrompt("systems_thinking", {
    title: "Systems-thinking analysis",
    description: "Have an agent find the loops, delays and leverage points behind a problem",
    argsSchema: z.object({ situation: z.string().describe("The problem, and how it has developed"), agent }),
    write: ({ situation, agent }) => [
      `${callAgent(agent)} for a systems-thinking analysis of the situation below, based on the team's ` +
        "documents. Pass on the situation in full, and ask for:",
      [
        "1. What builds up or drains away, and the flows that change it.",
        "2. The reinforcing and balancing loops, and the delays in them.",
        "3. Why earlier fixes did not last.",
        "4. The places to intervene, strongest first, each with a side effect to watch for.",
      ].join("\n"),
      `${KEEP_WAITING} ${KEEP_SOURCES}`,
      `Situation: ${situation}`,
    ],
  });

  const research = definePrompt("research", {
    title: "Research with sources",
    description: "Find out what the team's documents say about a topic",
    argsSchema: z.object({ topic: z.string().describe("What to look into"), source }),
    write: ({ topic, source }) => [
      `Research the topic below with search_knowledge${source ? ` in the source ${JSON.stringify(source)}` : ""}. ` +
        "Search in two or three different wordings, and open the best hits with read_document.",
      "Report only what the documents say, with a numbered source for each claim. Say where they disagree " +
        "and what they leave open. End with the sources and their links.",
      `Topic: ${topic}`,
    ],
  });

  return [
    ...(context.toolsets.includes("agents") ? [ask, systemsThinking] : []),
    ...(context.toolsets.includes("knowledge") ? [research] : []),
  ];
}

interface PromptDefinition<Args> {
  title: string;
  description: string;
  argsSchema: z.ZodType<Args>;
  /** The paragraphs of the user's message. */
  write(args: Args): string[];
}

function definePrompt<Args>(
  name: string,
  { write, ...config }: PromptDefinition<Args>,
): (server: McpServer) => void {
  const get = (args: Args): GetPromptResult => ({
    messages: [{ role: "user", content: { type: "text", text: paragraphs(...write(args)) } }],
  });
  return (server) => void server.registerPrompt(name, config, get);
}
