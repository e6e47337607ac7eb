import { backoffDelay, sleep } from "@dustbridge/mcp-core/backoff";
import * as z from "zod";
import { DustError, notFromDust } from "../errors.ts";
import { maybe, textOrEmpty } from "../http/loose.ts";
import { path } from "../http/path.ts";
import type { Transport } from "../http/transport.ts";
import { isClosedSpace, type SourceDirectory } from "../knowledge/sources.ts";
import type { CallOptions } from "../options.ts";
import { type AppFrame, readFrames, wireResults } from "./run-stream.ts";

export interface AppRef {
  spaceId: string;
  appId: string;
}

export interface App extends AppRef {
  name: string;
  description: string;
}

export interface AppRunOptions extends AppRef, CallOptions {
  /** Names the version to run. Dust shows it in the app's API dialog. */
  specificationHash: string;
  /** Settings for the app's blocks, by block name. */
  config?: Record<string, unknown>;
  inputs: unknown[];
}

export interface AppRun extends AppRef {
  runId: string;
  status: "running" | "succeeded" | "failed";
  /** What the last block gave, one list for each input. */
  results: { value?: unknown; error?: string }[][];
}

export interface Apps {
  list(options?: CallOptions): Promise<App[]>;
  /** Starts a run and returns without waiting for it. */
  start(options: AppRunOptions): Promise<AppRun>;
  /** Resolves when the run has ended. */
  wait(run: AppRef & { runId: string }, options?: CallOptions): Promise<AppRun>;
  /** Starts a run and resolves when it has ended. `onStart` gets its id as soon as there is one. */
  run(options: AppRunOptions & { onStart?: (run: AppRun) => void }): Promise<AppRun>;
}

const appList = z.object({
  apps: z.array(z.object({ sId: z.string(), name: z.string(), description: textOrEmpty })),
});
const runReply = z.object({
  run: z.object({
    run_id: z.string(),
    status: z.object({ run: z.string() }),
    results: maybe(wireResults),
    traces: maybe(z.array(z.tuple([z.unknown(), wireResults]))),
  }),
});

/** An app's stream cannot be resumed, so its run is polled. */
const BETWEEN_POLLS = { firstMs: 100, maxMs: 2_000 };

export function createApps(http: Transport, directory: SourceDirectory): Apps {
  /** Dust never answers a start that neither streams nor blocks, and only a stream gives the id early. */
  async function open(
    options: AppRunOptions,
    stop: AbortController,
  ): Promise<{ run: AppRun; frames: AsyncIterable<AppFrame> }> {
    const { spaceId, appId, specificationHash, config = {}, inputs } = options;
    const signal = AbortSignal.any([stop.signal, options.signal ?? []].flat());
    const json = { specification_hash: specificationHash, config, inputs, stream: true };
    const reply = await http.raw({ method: "POST", path: runsPath(options), json, isStream: true, signal });
    const frames = readFrames(reply, signal);
    const { value: first } = await inTime(frames.next(), stop);
    if (first?.type === "run_status") {
      return { run: { spaceId, appId, runId: first.content.run_id, status: "running", results: [] }, frames };
    }
    options.signal?.throwIfAborted();
    if (first?.type === "error") {
      throw new DustError("invalid_request", `Dust could not start the app: ${first.content.message}`);
    }
    throw notFromDust("The reply gave no id for the app's run.", false, http.settings.names.baseUrl);
  }

  /** Closes the stream if `reading` takes longer than a reply may, which ends that reading. */
  function inTime<T>(reading: Promise<T>, stop: AbortController): Promise<T> {
    const timer = setTimeout(() => stop.abort(), http.settings.timeoutMs);
    return reading.finally(() => clearTimeout(timer));
  }

  async function wait(ref: AppRef & { runId: string }, { signal }: CallOptions = {}): Promise<AppRun> {
    for (let polls = 1; ; polls++) {
      const run = toAppRun(
        ref,
        await http.json({ path: runsPath(ref) + path`/${ref.runId}`, signal }, runReply),
      );
      if (run.status !== "running") return run;
      await sleep(backoffDelay(polls, BETWEEN_POLLS), signal);
    }
  }

  async function appsIn(spaceId: string, signal?: AbortSignal): Promise<App[]> {
    try {
      const { apps } = await http.json({ path: path`spaces/${spaceId}/apps`, signal }, appList);
      return apps.map(({ sId, ...app }) => ({ spaceId, appId: sId, ...app }));
    } catch (error) {
      if (isClosedSpace(error)) return [];
      throw error;
    }
  }

  return {
    wait,
    async start(options) {
      const stop = new AbortController();
      return (await open(options, stop).finally(() => stop.abort())).run;
    },
    async run(options) {
      const stop = new AbortController();
      try {
        const { run, frames } = await open(options, stop);
        options.onStart?.(run);
        const streamed = lastResultsIn(frames);
        const ended = await wait(run, options).catch((error: unknown) => {
          throw error instanceof DustError ? afterStart(error, run) : error;
        });
        if (ended.results.length > 0) return ended;
        // A workspace can switch off the logs of runs, and then only the stream has the results.
        const results = await inTime(streamed, stop);
        options.signal?.throwIfAborted();
        return { ...ended, results };
      } finally {
        stop.abort();
      }
    },
    async list({ signal } = {}) {
      const spaces = await directory.spaces(signal);
      return (await Promise.all(spaces.map((space) => appsIn(space.id, signal)))).flat();
    },
  };
}

/** Empty if the stream ends before the run does, since the block that it showed last may not be the app's last. */
async function lastResultsIn(frames: AsyncIterable<AppFrame>): Promise<AppRun["results"]> {
  let results: AppRun["results"] = [];
  for await (const frame of frames) {
    if (frame.type === "block_execution") results = frame.content.execution;
    if (frame.type === "run_status" && frame.content.status !== "running") return results;
  }
  return [];
}

function afterStart(error: DustError, { runId }: AppRun): DustError {
  const message = `The app started as run ${runId}, so do not run it again: pass that id to apps.wait. ${error.message}`;
  return new DustError("outcome_unknown", message, { cause: error, status: error.status, type: error.type });
}

function runsPath({ spaceId, appId }: AppRef): string {
  return path`spaces/${spaceId}/apps/${appId}/runs`;
}

function toAppRun({ spaceId, appId }: AppRef, { run }: z.output<typeof runReply>): AppRun {
  const state = run.status.run;
  const status = state === "running" || state === "succeeded" ? state : "failed";
  return { spaceId, appId, runId: run.run_id, status, results: run.results ?? run.traces?.at(-1)?.[1] ?? [] };
}
