import { DustError, type DustErrorCode } from "@dustbridge/dust-client";
import {
  inputRequired,
  MissingRequiredClientCapabilityError,
  ProtocolError,
  ProtocolErrorCode,
  type ServerExtension,
} from "@modelcontextprotocol/server";
import type { DetailedTask } from "@modelcontextprotocol/server/ext/tasks";
import * as z from "zod";
import { nextForm, readResponse } from "../answers/elicitation.ts";
import { type HostAbilities, hostOf, TASKS_EXTENSION } from "../answers/host.ts";
import { presentAnswer } from "../answers/present.ts";
import { sendReply, unusedReply } from "../answers/replies.ts";
import { serveCall } from "../call.ts";
import type { Call, Context } from "../context.ts";
import { CallError } from "../errors.ts";
import { describeTask, type RunTask, readTaskId, stillWorking } from "./task.ts";

const params = z.object({ taskId: z.string() });

/** What became of a person's reply, where Dust keeps no trace of it. */
interface ReplyNote {
  isDismissed?: boolean;
  notice?: string;
}
const MOST_NOTES = 1_000;
const PASSING: DustErrorCode[] = ["unavailable", "rate_limited", "unexpected_response"];

/**
 * The three methods of the tasks extension. The SDK's own class gives its store no request, and so neither
 * the caller nor what the client can show.
 */
export function tasksExtension(context: Context): ServerExtension {
  // By task id, and on this replica only. Another replica goes on offering a dismissed form, which is safe.
  const notes = new Map<string, ReplyNote>();

  function note(taskId: string, change: ReplyNote): void {
    notes.set(taskId, { ...notes.get(taskId), ...change });
    const [oldest] = notes.keys();
    if (oldest && notes.size > MOST_NOTES) notes.delete(oldest);
  }

  const methods: Record<string, (call: Call, task: RunTask, taskId: string) => Promise<object>> = {
    "tasks/get": (call, task, taskId) => report(call, task, notes.get(taskId) ?? {}),
    "tasks/update": async (call, task, taskId) => {
      await passOnReplies(call, task, (change) => note(taskId, change));
      return {};
    },
    "tasks/cancel": async ({ dust, allowList, signal }, task) => {
      await allowList.checkRun(task, { dust, signal });
      await dust.runs.cancel(task, { signal });
      return {};
    },
  };

  return {
    id: TASKS_EXTENSION,
    setup(extension) {
      for (const [name, method] of Object.entries(methods)) {
        extension.setRequestHandler(name, { params }, async ({ taskId }, ctx) => {
          checkDeclared(hostOf({ server: extension.mcp, request: ctx.mcpReq }));
          const task = readTaskId(taskId);
          if (!task) throw notFound();
          const incoming = { server: extension.mcp, ctx, name, isReadOnly: name === "tasks/get" };
          const serving = serveCall(context, incoming, (call) => method(call, task, taskId));
          return { resultType: "complete", ...(await serving.catch(throwForClient)) };
        });
      }
    },
  };
}

async function report(call: Call, task: RunTask, { isDismissed, notice }: ReplyNote): Promise<DetailedTask> {
  const { dust, signal, pageSize } = call;
  const base = describeTask(task);
  const answer = await dust.runs.get(task, { signal }).catch((error: unknown) => {
    // A client may give up on a task whose poll fails, while the run goes on and is billed.
    const willPass = signal.aborted || (error instanceof DustError && PASSING.includes(error.code));
    if (!willPass) throw error;
  });
  if (!answer) return { ...base, status: "working", statusMessage: "Waiting for Dust to reply" };
  if (answer.status === "running") return { ...base, ...stillWorking(task) };
  if (answer.status === "cancelled") return { ...base, status: "cancelled" };

  const next = isDismissed ? undefined : await nextForm(call, answer);
  if (next) {
    const inputRequests = { [next.approval.actionId]: inputRequired.elicit(next.form) };
    return { ...base, status: "input_required", inputRequests };
  }
  const result = { resultType: "complete", ...presentAnswer(answer, pageSize, { notice }) };
  return { ...base, status: "completed", result };
}

/** A response's key is its action's id. */
async function passOnReplies(call: Call, task: RunTask, note: (change: ReplyNote) => void): Promise<void> {
  const { dust, allowList, request, signal } = call;
  if (!request.inputResponses || request.droppedInputResponseKeys?.length) {
    throw new CallError("bad_argument", "`inputResponses` must hold a form's result under each key.");
  }
  await allowList.checkRun(task, { dust, signal });
  const { pending } = await dust.runs.get(task, { signal });
  for (const key of Object.keys(request.inputResponses)) {
    const approval = pending
      .filter((pause) => pause.kind === "approval")
      .find(({ actionId }) => actionId === key);
    const decision = readResponse(call, key);
    if (decision === undefined) {
      if (approval) note({ isDismissed: true });
    } else if (!approval || !(await sendReply(dust, approval, decision, signal))) {
      note({ notice: unusedReply(key) });
    }
  }
}

function checkDeclared({ asksInRounds, takesTasks }: HostAbilities): void {
  if (!asksInRounds) throw new ProtocolError(ProtocolErrorCode.MethodNotFound, "Method not found");
  if (takesTasks) return;
  const requiredCapabilities = { extensions: { [TASKS_EXTENSION]: {} } };
  throw new MissingRequiredClientCapabilityError({ requiredCapabilities });
}

function throwForClient(error: unknown): never {
  if (error instanceof DustError && error.code === "not_found") throw notFound();
  throw error instanceof CallError && error.code !== "timeout"
    ? new ProtocolError(ProtocolErrorCode.InvalidParams, error.message)
    : error;
}

function notFound(): ProtocolError {
  return new ProtocolError(ProtocolErrorCode.InvalidParams, "Task not found");
}
