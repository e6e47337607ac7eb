import type { RunRef } from "@dustbridge/dust-client";
import type { Task, TaskToolResult } from "@modelcontextprotocol/server/ext/tasks";

/** A task is a run under another name. Its id holds all there is to know, so any replica can continue it. */
export interface RunTask extends RunRef {
  /** In epoch milliseconds. */
  createdAt: number;
}

type TaskFacts = Pick<Task, "taskId" | "createdAt" | "lastUpdatedAt" | "ttlMs" | "pollIntervalMs">;

/** The format's version, the time in base 36, and the run's ids. It is unsigned, so it outlives an API key. */
const TASK_ID = /^1\.([0-9a-z]{1,9})\.([\w-]{1,200})\.([\w-]{1,200})$/;

/** Each poll costs two requests to Dust, so a run is polled less often as it ages. */
const POLL_MS = { least: 1_000, most: 10_000, shareOfAge: 0.1 };

export function readTaskId(taskId: string): RunTask | undefined {
  const [, time, conversationId, messageId] = TASK_ID.exec(taskId) ?? [];
  if (!time || !conversationId || !messageId) return undefined;
  return { conversationId, messageId, createdAt: Number.parseInt(time, 36) };
}

/** What every report on a task has. It never expires: it lasts as long as Dust keeps the conversation. */
export function describeTask({ createdAt, conversationId, messageId }: RunTask): TaskFacts {
  const now = Date.now();
  const interval = Math.round((now - createdAt) * POLL_MS.shareOfAge);
  return {
    taskId: `1.${createdAt.toString(36)}.${conversationId}.${messageId}`,
    createdAt: new Date(createdAt).toISOString(),
    lastUpdatedAt: new Date(now).toISOString(),
    ttlMs: null,
    pollIntervalMs: Math.min(Math.max(interval, POLL_MS.least), POLL_MS.most),
  };
}

export function stillWorking({ conversationId }: RunRef): { status: "working"; statusMessage: string } {
  return { status: "working", statusMessage: `Working in conversation ${conversationId}` };
}

/** What a tool returns in place of `running`. */
export function startTask({ conversationId, messageId }: RunRef): TaskToolResult {
  const task = { conversationId, messageId, createdAt: Date.now() };
  return { resultType: "task", content: [], ...describeTask(task), ...stillWorking(task) };
}
