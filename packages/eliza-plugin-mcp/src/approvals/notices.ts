import { cutMiddle } from "@dustbridge/mcp-core/content";
import { escapeInvisible } from "@dustbridge/mcp-core/text";
import { fence, showJson } from "../prompt/quoting.ts";
import { type Approval, type Call, labelOf, type Question } from "../storage/records.ts";
import { type Field, fieldsOf, tickBoxesOf } from "./form.ts";

/** What code says to people. No model words these, so what is shown is what will happen. */

const WAIT_MINUTES = 15;
export const WAIT_MS = WAIT_MINUTES * 60_000;
const LONGEST_REASON = 400;

export interface ReplyTerms {
  /** Otherwise only an operator may answer. */
  requesterMay: boolean;
  offersAlways: boolean;
}

const oneLine = (text: string): string => showJson(text).slice(1, -1);
const nameOf = (call: Pick<Call, "server" | "name">): string => `\`${oneLine(labelOf(call))}\``;
const namesOf = (calls: readonly Call[]): string => [...new Set(calls.map(nameOf))].join(", ");
const addAsOperator = (id: string): string =>
  `Your id is ${id}; the agent's owner can add it to settings.mcp.operators.`;
const whoReplies = (requesterMay: boolean): string => (requesterMay ? "Reply" : "An operator must reply");

export function approvalRequest({ gated }: Approval, { requesterMay, offersAlways }: ReplyTerms): string {
  const calls = gated.map(({ call }) => `${nameOf(call)}\n${fence(showJson(call.arguments))}`);
  const [these, tools] =
    gated.length > 1 ? ["These calls need", "these tools"] : ["This call needs", "this tool"];
  const replies = offersAlways ? `yes, no, or always (to stop being asked about ${tools})` : "yes or no";
  return [
    `${these} approval:`,
    ...calls,
    `${whoReplies(requesterMay)} ${replies} within ${WAIT_MINUTES} minutes.`,
  ].join("\n");
}

export function questionText({ call, form }: Question, { requesterMay }: ReplyTerms): string {
  const fields = fieldsOf(form);
  const boxes = tickBoxesOf(fields);
  const page =
    "url" in form ? [`Open ${oneLine(form.url)} if you trust it, and say yes when you are done.`] : [];
  return [
    `${nameOf(call)} asks:`,
    fence(escapeInvisible(form.message)),
    ...page,
    ...boxes.map(({ title = "" }, at) => `  ${at + 1}. ${oneLine(title)}`),
    ...fields.filter((field) => !boxes.includes(field)).flatMap(fieldLines),
    `${whoReplies(requesterMay)} ${howToAnswer(fields)} within ${WAIT_MINUTES} minutes.`,
  ].join("\n");
}

function fieldLines({ name, title, description, type, required, options, default: preset }: Field): string[] {
  const kind = {
    boolean: "yes or no",
    array: "one or more, with commas",
    number: "a number",
    integer: "a number",
  }[type];
  const notes = [kind, !required && "optional", preset !== undefined && `default ${preset}`].filter(Boolean);
  const about = [title, description].filter(Boolean).join(". ");
  return [
    oneLine(`${name}${notes.length > 0 ? ` (${notes.join("; ")})` : ""}${about && `: ${about}`}`),
    ...options.map(({ label }, at) => `  ${at + 1}. ${oneLine(label)}`),
  ];
}

function howToAnswer(fields: readonly Field[]): string {
  if (fields.length === 0 || (fields.length === 1 && fields[0]?.type === "boolean")) return "yes or no";
  if (tickBoxesOf(fields).length > 0) return "with those that apply, separated by commas, or cancel,";
  const isOneAnswer = fields.length <= 2 && fields.filter((field) => field.required).length <= 1;
  return `with ${isOneAnswer ? "an answer" : 'one "name: value" line for each field'}, or cancel,`;
}

export const notices = {
  noApprover: (calls: readonly Call[], id: string): string =>
    `${namesOf(calls)} needs an operator's approval, and none is set, so I did not allow it. ${addAsOperator(id)}`,
  operatorsOnly: (server: string, id: string): string =>
    `Only operators may use the server "${oneLine(server)}". ${addAsOperator(id)}`,
  notEntitled: (id: string): string =>
    `That is not yours to decide, so the request still waits. ${addAsOperator(id)}`,
  badArguments: (target: Pick<Call, "server" | "name">, problems: readonly string[]): string =>
    `I could not call ${nameOf(target)}, because my arguments did not fit it: ${cutMiddle(escapeInvisible(problems.join(" ")), LONGEST_REASON)}`,
  unavailable: (server: string): string =>
    `I could not do that, because the server "${oneLine(server)}" is not available.`,
  tooLongToShow: (calls: readonly Call[]): string =>
    `${namesOf(calls)} needs approval, but is too long to show in full, so I did not allow it. Ask for it in smaller parts.`,
  roomIsBusy: (calls: readonly Call[]): string =>
    `${namesOf(calls)} needs an answer, but another request is waiting for one here. Ask again once that is settled.`,
  stillWaiting: (calls: readonly Call[]): string =>
    `Still waiting for an answer about ${namesOf(calls)}, shown above. A yes or no here goes to that.`,
  replaces: "This replaces the earlier request, which is cancelled.",
  needsCode: (code: string): string =>
    `An earlier request here was withdrawn. To agree to the latest one, read it and end your reply with ${code}, as in "yes ${code}".`,
  alreadyDone: (calls: readonly Call[]): string => `So far I have used ${namesOf(calls)}.`,
  badAnswer: (problem: string): string =>
    `That answer does not fit: ${escapeInvisible(problem)} Try again, or say cancel.`,
  alreadyAnswered: "That request has already been answered.",
  expired: `That request was not settled within ${WAIT_MINUTES} minutes, so it is cancelled. Ask again if you still want it.`,
  declined: (calls: readonly Call[]): string => `Cancelled. I did not run ${namesOf(calls)}.`,
  changed: (calls: readonly Call[]): string =>
    `I did not run ${namesOf(calls)}: it has changed or become unavailable since I asked. Ask again if you still want it.`,
  callIsGone: (call: Call): string =>
    `The call to ${nameOf(call)} that asked this ended when the agent restarted, so the answer went nowhere. I have not sent the call again.`,
  answerLost: (calls: readonly Call[]): string =>
    `I was interrupted before I could act on the answer about ${namesOf(calls)}, so that request is cancelled. Ask again if you still want it.`,
  cutShort: (labels: readonly string[]): string =>
    `The agent stopped while running ${oneLine(labels.join(", "))}. It may or may not have taken effect, and I have not sent it again.`,
};
