import { showJson } from "../../prompt/quoting.ts";
import { type Field, fieldsOf, tickBoxesOf } from "../../room/answers/form.ts";
import { WAIT_MINUTES } from "../../room/change.ts";
import {
  finishedCalls,
  type Job,
  mayAnswer,
  needsAgreement,
  type PassedResult,
  type Question,
  type Request,
} from "../../room/room.ts";
import { usedSoFar } from "./reports.ts";
import { block, code, nameOf } from "./text.ts";

/** What a job asks of people. No model words these, so what is shown is what will happen. */

const WITHIN = `within ${WAIT_MINUTES} minutes`;
const OPENING_CHARS = 200;

export function requestText(job: Job, { kind, number }: Request, problem?: string): string {
  if (kind === "continuation")
    return `I have paused at my limit of ${job.limits.maxSteps} steps. If anything is left to do, say "continue" ${WITHIN}.`;
  const [question] = job.questions;
  const reply = mayAnswer(job.requester, job) ? "Reply" : "An operator must reply";
  return [
    problem ? `That answer does not fit: ${code(problem)}` : usedSoFar(finishedCalls(job)),
    ...(kind === "question" && question
      ? questionLines(job, question, reply, number)
      : approvalLines(job, reply, number)),
  ]
    .filter(Boolean)
    .join("\n");
}

function approvalLines(job: Job, reply: string, number: string): string[] {
  const gated = job.queue.filter(needsAgreement);
  const isOne = gated.length === 1;
  const servers = [...new Set(gated.map(({ call }) => code(call.server)))].join(" and ");
  // A grant covers only its giver's own requests, so an operator would be asked about the next of these.
  const always = mayAnswer(job.requester, job)
    ? `, and "always" stops asking you about ${isOne ? "this tool" : "these tools"}`
    : "";
  const shortcuts = ` "yes to all" also allows ${servers} for the rest of this job${always}.`;
  const isGrantable = gated.every(({ gate }) => gate?.isGrantable);
  return [
    `${isOne ? "This call needs" : "These calls need"} approval:`,
    ...gated.flatMap(({ call, gate }) => [
      nameOf(call),
      block([showJson(call.arguments)]),
      ...(gate?.passes ?? []).map(passedText),
    ]),
    `${reply} "yes ${number}" or "no" ${WITHIN}.${isGrantable ? shortcuts : ""}`,
  ];
}

function passedText({ ref, name, bytes, opening }: PassedResult): string {
  const about = `${ref} is all of ${code(name)}, ${bytes.toLocaleString("en")} bytes`;
  return opening
    ? `${about}, which begins:\n${block([opening.slice(0, OPENING_CHARS).toWellFormed()])}`
    : `${about}.`;
}

function questionLines(
  job: Job,
  { callId, form, isConsent }: Question,
  reply: string,
  number: string,
): string[] {
  const asker = job.running.find(({ id }) => id === callId);
  const fields = fieldsOf(form);
  const boxes = tickBoxesOf(fields);
  const choices = [
    ...boxes.map(({ title }, at) => `  ${at + 1}. ${withoutLineFeeds(title ?? "")}`),
    ...fields.filter((field) => !boxes.includes(field)).flatMap(fieldLines),
  ];
  const isYesOrNo = fields.length === 0 || (fields.length === 1 && fields[0]?.type === "boolean");
  const numbered = isConsent ? ` and then ${number}` : "";
  return [
    `${asker ? nameOf(asker.call) : "A server"} asks:`,
    block([form.message]),
    // As code, the address is neither altered nor fetched for a preview.
    "url" in form ? `Open ${code(form.url)} if you trust it, and say yes when you are done.` : "",
    // In a block, since Markdown would number several lists as one.
    choices.length > 0 ? block(choices) : "",
    `${reply} ${isYesOrNo ? `"yes ${number}" or "no"` : `with ${howToAnswer(fields)}${numbered}, or "cancel",`} ${WITHIN}.`,
  ];
}

function fieldLines({ name, title, description, type, required, options, default: preset }: Field): string[] {
  const kind = {
    boolean: "yes or no",
    array: "one or more, with commas",
    number: "a number",
    integer: "a number",
  }[type];
  const fallback = options.find(({ value }) => value === preset)?.label ?? preset;
  const notes = [kind, !required && "optional", preset !== undefined && `default ${fallback}`].filter(
    Boolean,
  );
  const about = [title, description].filter(Boolean).join(". ");
  return [
    withoutLineFeeds(`${name}${notes.length > 0 ? ` (${notes.join("; ")})` : ""}${about && `: ${about}`}`),
    ...options.map(({ label }, at) => `  ${at + 1}. ${withoutLineFeeds(label)}`),
  ];
}

function howToAnswer(fields: readonly Field[]): string {
  if (tickBoxesOf(fields).length > 0) return "those that apply, separated by commas";
  const isOneAnswer = fields.length <= 2 && fields.filter((field) => field.required).length <= 1;
  return isOneAnswer ? "an answer" : 'one "name: value" line for each field';
}

function withoutLineFeeds(text: string): string {
  return text.replaceAll("\n", " ");
}
