import type { ElicitRequestFormParams, ElicitResult } from "@modelcontextprotocol/server";
import { paragraphs, visibleJson } from "../results/text.ts";
import { optionNotes, toolLabel } from "./pending.ts";
import type { Reply } from "./replies.ts";
import type { OpenPause } from "./round.ts";

type Question = Extract<OpenPause, { kind: "question" }>;
type Fields = ElicitRequestFormParams["requestedSchema"]["properties"];

/** Dust has no way to refuse a question, so the agent is told in words. */
const NO_ANSWER = "I would rather not answer. Go on without it.";

export function formFor(pause: OpenPause): ElicitRequestFormParams {
  if (pause.kind === "question") {
    const notes = optionNotes(pause.options).join("\n");
    return form(paragraphs(`A Dust agent asks: ${pause.question}`, notes), fieldsFor(pause));
  }
  const message = paragraphs(
    `A Dust agent wants to run ${toolLabel(pause)} with these inputs:`,
    visibleJson(pause.inputs, 2),
    "Accept to let it run. Decline and the agent goes on without it.",
  );
  return form(message, {});
}

/** Nothing if the person dismissed the form. */
export function readForm(pause: OpenPause, { action, content = {} }: ElicitResult): Reply | undefined {
  if (action === "cancel") return undefined;
  if (pause.kind === "approval") return action === "accept";
  if (action === "decline") return [NO_ANSWER];
  const ticked = pause.options.filter((_, index) => content[`option_${index + 1}`] === true);
  const parts = [...ticked.map(({ label }) => label), content.choice, content.answer];
  const given = parts.filter((part): part is string => typeof part === "string" && part.trim() !== "");
  return given.length > 0 ? given : undefined;
}

function form(message: string, properties: Fields): ElicitRequestFormParams {
  return { mode: "form", message, requestedSchema: { type: "object", properties } };
}

/** Tick boxes stand in for a multiple choice, which clients of 2025-06-18 cannot show. */
function fieldsFor({ options, multiSelect }: Question): Fields {
  if (options.length === 0) return { answer: { type: "string", title: "Answer" } };
  const labels = options.map(({ label }) => label);
  const choices: Fields = multiSelect
    ? Object.fromEntries(labels.map((title, index) => [`option_${index + 1}`, { type: "boolean", title }]))
    : { choice: { type: "string", title: "Choice", enum: labels } };
  return { ...choices, answer: { type: "string", title: "Or in your own words" } };
}
