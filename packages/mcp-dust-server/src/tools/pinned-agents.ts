import { foldName } from "@dustbridge/dust-client";
import { answerSchema } from "../answers/present.ts";
import type { DustServerOptions } from "../options.ts";
import { ask, askingAnnotations, questionSchema } from "./asking.ts";
import { defineTool, type Tool } from "./tool.ts";

/** Hosts put the server's name in front and allow about 60 characters in all. */
const LONGEST_STEM = 32;

/** One tool for the default agent and each pinned one, named from the settings alone. */
export function pinnedAgents(options: DustServerOptions): Tool[] {
  const { id, name } = options.defaultAgent ?? {};
  const labels = new Map<string, string | undefined>();
  if (id || name) labels.set(foldName(name ?? ""), name);
  for (const pinned of options.pinnedAgents) {
    if (pinned !== id && !labels.has(foldName(pinned))) labels.set(foldName(pinned), pinned);
  }

  const taken = new Set<string>();
  return [...labels.values()].map((label) => {
    const who = label ? `the Dust agent ${label}` : "the team's default Dust agent";
    return defineTool({
      name: claimName(`dust_${snakeCase(label ?? "") || "agent"}`, taken),
      title: `Ask ${label ?? "the default agent"}`,
      description: `Ask ${who}, for an answer with sources. If the status is \`running\`, call get_answer.`,
      input: questionSchema(options),
      output: answerSchema,
      annotations: askingAnnotations(options),
      run: (args, call) => ask(call, label ?? id, args),
    });
  });
}

function snakeCase(name: string): string {
  const unaccented = name.normalize("NFKD").replace(/\p{M}/gu, "");
  const words = unaccented.match(/[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*|\d+/g) ?? [];
  return words.join("_").toLowerCase().slice(0, LONGEST_STEM);
}

function claimName(wanted: string, taken: Set<string>): string {
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${wanted}_${number}`;
  taken.add(name);
  return name;
}
