import { backoffDelay, sleep } from "@dustbridge/mcp-core/backoff";
import * as z from "zod";
import { DustError } from "../errors.ts";
import { maybe, maybeText, textOrEmpty } from "../http/loose.ts";
import { path } from "../http/path.ts";
import type { Transport } from "../http/transport.ts";
import { isClosedSpace, type SourceDirectory } from "../knowledge/sources.ts";
import type { CallOptions } from "../options.ts";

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
  /** `start`, then `wait`. */
  run(options: AppRunOptions): Promise<AppRun>;
}

const appList = z.object({
  apps: z.array(z.object({ sId: z.string(), name: z.string(), description: textOrEmpty })),
});
const results = z.array(z.array(z.object({ value: z.unknown().optional(), error: maybeText })));
const runReply = z.object({
  run: z.object({
    run_id: z.string(),
    status: z.object({ run: z.string() }),
    results: maybe(results),
    traces: maybe(z.array(z.tuple([z.unknown(), results]))),
  }),
});

/** An app's stream cannot be resumed, so its run is polled. */
const BETWEEN_POLLS = { firstMs: 100, maxMs: 2_000 };

export function createApps(http: Transport, directory: SourceDirectory): Apps {
  async function start(options: AppRunOptions): Promise<AppRun> {
    const { specificationHash, config = {}, inputs, signal } = options;
    const json = { specification_hash: specificationHash, config, inputs };
    return toAppRun(
      options,
      await http.json({ method: "POST", path: runsPath(options), json, signal }, runReply),
    );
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
    start,
    wait,
    async run(options) {
      const started = await start(options);
      return wait(started, options).catch((error: unknown) => {
        if (!(error instanceof DustError)) throw error;
        const message = `The app started as run ${started.runId}, so do not run it again: pass that id to apps.wait. ${error.message}`;
        throw new DustError("outcome_unknown", message, {
          cause: error,
          status: error.status,
          type: error.type,
        });
      });
    },
    async list({ signal } = {}) {
      const spaces = await directory.spaces(signal);
      return (await Promise.all(spaces.map((space) => appsIn(space.id, signal)))).flat();
    },
  };
}

function runsPath({ spaceId, appId }: AppRef): string {
  return path`spaces/${spaceId}/apps/${appId}/runs`;
}

function toAppRun({ spaceId, appId }: AppRef, { run }: z.output<typeof runReply>): AppRun {
  const state = run.status.run;
  const status = state === "running" || state === "succeeded" ? state : "failed";
  return { spaceId, appId, runId: run.run_id, status, results: run.results ?? run.traces?.at(-1)?.[1] ?? [] };
}
