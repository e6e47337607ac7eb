import { type App, type AppRun, type AppRunOptions, foldName } from "@dustbridge/dust-client";
import { messageOf, rootCauseOf } from "@dustbridge/mcp-core/errors";
import type { CallToolResult } from "@modelcontextprotocol/server";
import * as z from "zod";
import { startProgress } from "../answers/progress.ts";
import type { Call } from "../context.ts";
import { CallError } from "../errors.ts";
import { continuation, fitPage } from "../results/pages.ts";
import { toolResult } from "../results/result.ts";
import { oneLine } from "../results/text.ts";
import { id, nextOffset, offset } from "./parameters.ts";
import { defineTool } from "./tool.ts";

const input = z.object({
  app: id.describe("A name or id"),
  specification_hash: z.string().optional().describe("The version, from the app's API dialog in Dust"),
  inputs: z.array(z.looseObject({})).optional().describe("The app runs once for each"),
  config: z.looseObject({}).optional().describe("Settings by block name"),
  run_id: z.string().max(1_000).optional().describe("Continues this run and starts none"),
  offset,
});

export const runApp = defineTool({
  name: "run_app",
  title: "Run a Dust app",
  description:
    "Run a Dust app with `specification_hash` and `inputs`, and get its results. " +
    "If the status is `running`, call again with only `app` and `run_id`.",
  input,
  output: z.object({
    status: z.enum(["succeeded", "running", "failed"]),
    run_id: z.string(),
    results: z.string().describe("JSON, with one list for each input"),
    next_offset: nextOffset,
  }),
  annotations: { readOnlyHint: false, destructiveHint: true, idempotentHint: false, openWorldHint: true },
  run(args, call) {
    call.runLimiter.checkCapacity();
    const progress = startProgress(call.request);
    return call.runLimiter
      .hold(call.signal, (leave) => startOrContinue(args, call, leave))
      .finally(progress.stop);
  },
});

async function startOrContinue(
  { app, specification_hash, inputs = [{}], config, run_id, offset = 0 }: z.output<typeof input>,
  call: Call,
  leave: AbortSignal,
): Promise<CallToolResult> {
  const { dust, pageSize, signal } = call;
  const { spaceId, appId } = findApp(app, await dust.apps.list({ signal }));
  if (run_id) {
    const run: AppRun = { spaceId, appId, runId: run_id, status: "running", results: [] };
    const ended = await dust.apps.wait(run, { signal: leave }).catch((error: unknown) => {
      if (!leave.aborted) throw error;
    });
    return present(ended ?? run, offset, pageSize);
  }
  if (offset > 0) {
    throw new CallError("bad_argument", "Pass `run_id` with `offset`: without it the app would run again.");
  }
  if (!specification_hash) {
    throw new CallError(
      "bad_argument",
      "Pass `specification_hash` to start a run, or `run_id` to continue one.",
    );
  }
  const start = { spaceId, appId, specificationHash: specification_hash, inputs, config };
  return startAndWait(start, call, leave);
}

/** A shutdown ends the wait only once the run's id is known: without it the caller could only run the app again. */
async function startAndWait(
  start: AppRunOptions,
  { dust, pageSize, signal, waitMs }: Call,
  leave: AbortSignal,
): Promise<CallToolResult> {
  const left = new AbortController();
  let started: AppRun | undefined;

  function onStart(run: AppRun): void {
    started = run;
    if (leave.aborted) left.abort();
    leave.addEventListener("abort", () => left.abort());
  }

  try {
    return present(
      await dust.apps.run({ ...start, onStart, signal: AbortSignal.any([signal, left.signal]) }),
      0,
      pageSize,
    );
  } catch (error) {
    if (started) return present(started, 0, pageSize, leave.aborted ? "" : messageOf(rootCauseOf(error)));
    if (!signal.aborted) throw error;
    const problem = `Dust gave no id for the run within ${waitMs / 1000} s, but the app may have started.`;
    throw new CallError(
      "timeout",
      `${problem} Do not run it again before the user has checked its logs in Dust.`,
    );
  }
}

function findApp(typed: string, apps: App[]): App {
  const matches = apps.filter(({ appId, name }) => appId === typed || foldName(name) === foldName(typed));
  if (matches[0] && matches.length === 1) return matches[0];
  const choices = (matches[0] ? matches : apps).map(({ name, appId }) => `${name} (${appId})`).join(", ");
  const problem = `${matches[0] ? "More than one" : "No"} app is called ${JSON.stringify(typed)}`;
  throw new CallError("bad_argument", `${problem}. Pass one of these ids: ${choices || "none"}.`);
}

function present(
  { status, runId, results }: AppRun,
  offset: number,
  pageSize: number,
  problem = "",
): CallToolResult {
  const ids = { status, run_id: runId };
  if (status === "running") {
    const next_step = "The app is still running. Call run_app with its run_id.";
    return toolResult("", { results: "" }, { notice: oneLine(problem, 500) || undefined, next_step, ...ids });
  }
  const notice = results.length === 0 ? "Dust has kept no results of this run." : undefined;
  return fitPage(JSON.stringify(results), offset, pageSize, (page) => ({
    ...toolResult(
      page.text,
      { results: page.text },
      { notice, ...ids, ...continuation(page, "run_app", "this run_id and offset") },
    ),
    isError: status === "failed",
  }));
}
