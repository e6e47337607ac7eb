import { randomUUID } from "node:crypto";
import { messageOf } from "@dustbridge/mcp-core/errors";
import { type CallOptions, type Elicitation, type ElicitResult, HubError } from "@dustbridge/mcp-core/hub";
import { quoteLabel } from "../prompt/quoting.ts";
import { looksLikeConsent } from "../room/answers/form.ts";
import type { RoomEvent } from "../room/events.ts";
import { type Call, type Job, labelOf, numberOf, type Outcome, type RunningCall } from "../room/room.ts";
import { type Access, accessOf, bindingOf, needsApproval, stillBinds } from "./access.ts";
import type { RoomContext } from "./ports.ts";
import type { Returned } from "./results/results.ts";
import { awaitServers } from "./startup.ts";
import { asStrings } from "./tags/resolve.ts";

/** A room's calls while they are open on their servers. All that happens to one is reported as an event. */
export class OpenCalls {
  readonly #context: RoomContext;
  readonly #report: (event: RoomEvent) => Promise<unknown>;
  readonly #aborters = new Map<string, AbortController>();
  readonly #answerers = new Map<string, (result: ElicitResult) => void>();

  constructor(context: RoomContext, report: (event: RoomEvent) => Promise<unknown>) {
    this.#context = context;
    this.#report = report;
  }

  async run(job: Job, calls: readonly RunningCall[]): Promise<void> {
    for (const { id } of calls) this.#aborters.set(id, new AbortController());
    try {
      const access = accessOf(this.#context, job.requester);
      const prepared = await this.#prepare(job, calls, access);
      if (prepared) await Promise.all(prepared.map(([call, args]) => this.#make(job, call, args, access)));
      else await this.#report({ type: "aborted", job: numberOf(job), ending: { why: "changed" } });
    } finally {
      for (const { id } of calls) this.#aborters.delete(id);
    }
  }

  cancel(callId: string): void {
    this.#aborters.get(callId)?.abort();
  }

  answer(questionId: string, result: ElicitResult): void {
    this.#answerers.get(questionId)?.(result);
  }

  /** Each call with its references filled in, unless something has changed since the step was agreed to. */
  async #prepare(
    job: Job,
    calls: readonly RunningCall[],
    access: Access,
  ): Promise<[RunningCall, Call][] | undefined> {
    const { servers } = this.#context.ports;
    const unstarted = [...calls.filter(({ task }) => !task), ...job.queue];
    await awaitServers(
      servers,
      unstarted.map(({ call }) => call.server),
    );
    const stillHolds = unstarted.every(
      ({ call, gate }) =>
        access.mayUse(call.server) &&
        (gate ? stillBinds(gate.binding, bindingOf(servers, call)) : !needsApproval(servers, call, false)),
    );
    if (!stillHolds) return undefined;
    const prepared: [RunningCall, Call][] = [];
    for (const running of calls) {
      const { call, task } = running;
      const filled = await access.results.resolve(call.server, task ? {} : call.arguments);
      if (!filled.ok) return undefined;
      prepared.push([running, { ...call, arguments: filled.arguments }]);
    }
    return prepared;
  }

  async #make(job: Job, running: RunningCall, filled: Call, { results }: Access): Promise<void> {
    const { ports, roomId } = this.#context;
    const { call } = running;
    const startedAt = performance.now();
    // Only the call is inside this `catch`: trouble with its result must not pass for a call that failed.
    const { returned, ok, mayHaveRun, end } = await this.#send(job, running, filled).then(
      resultOf,
      failureOf,
    );
    const took = Math.round(performance.now() - startedAt);
    ports.logger.info(logLine(job, running, took, ports.stopped.aborted ? "agent stopped" : end));
    if (ports.stopped.aborted) return;

    const kept = await results.keep(call, returned);
    const outcome: Outcome = { ...kept, ok, mayHaveRun };
    const remembered = ports.remember(roomId, call, outcome).catch((error) => {
      ports.logger.warn(`${labelOf(call)}: ${messageOf(error)}`);
    });
    await Promise.all([this.#report({ type: "call_ended", call: running, outcome }), remembered]);
  }

  async #send(
    job: Job,
    running: RunningCall,
    { kind, server, name, arguments: args }: Call,
  ): Promise<Returned> {
    const { ports, roomId } = this.#context;
    const { servers } = ports;
    const options: CallOptions = {
      signal: this.#aborters.get(running.id)?.signal,
      caller: `${roomId}:${job.requester.id}`,
      onProgress: (progress) => ports.onProgress(roomId, running.call, progress),
      onTask: (task) => void this.#report({ type: "task_started", callId: running.id, task }),
      onElicit: (form, { signal }) => this.#ask(running, form, signal),
    };
    if (running.task) return servers.resumeTask(server, running.task, options);
    if (kind === "tool") return servers.callTool(server, name, args, options);
    if (kind === "resource") return servers.readResource(server, name, options);
    return servers.getPrompt(server, name, asStrings(args), options);
  }

  async #ask(
    { id: callId, gate }: RunningCall,
    form: Elicitation,
    withdrawn: AbortSignal,
  ): Promise<ElicitResult> {
    const id = randomUUID();
    const { promise: answered, resolve } = Promise.withResolvers<ElicitResult>();
    const withdraw = (): void => {
      resolve({ action: "cancel" });
      void this.#report({ type: "question_withdrawn", questionId: id });
    };
    this.#answerers.set(id, resolve);
    withdrawn.addEventListener("abort", withdraw);
    // A tool that needs approval to run could do its harm on any answer.
    const isConsent = gate !== undefined || looksLikeConsent(form);
    void this.#report({ type: "asked", question: { id, callId, form, isConsent } });
    try {
      return await answered;
    } finally {
      this.#answerers.delete(id);
      withdrawn.removeEventListener("abort", withdraw);
    }
  }
}

interface Ended extends Pick<Outcome, "ok" | "mayHaveRun"> {
  returned: Returned;
  /** How it ended, for the log. */
  end: string;
}

function resultOf(returned: Returned): Ended {
  const ok = !("isError" in returned && returned.isError === true);
  return { returned, ok, mayHaveRun: false, end: ok ? "ok" : "failed" };
}

function failureOf(error: unknown): Ended {
  const { code = "error", mayHaveRun = false } = error instanceof HubError ? error : {};
  return {
    returned: { error: messageOf(error) + (mayHaveRun ? "\nIt may have taken effect." : "") },
    ok: false,
    mayHaveRun,
    end: `failed (${code})${mayHaveRun ? ", may have run" : ""}`,
  };
}

/** No arguments and no result: either may be private. */
function logLine(job: Job, { call, approval }: RunningCall, tookMs: number, end: string): string {
  const what = quoteLabel(call.server, call.name.slice(0, 200));
  const approved = approval ? `approved by ${approval.by} (${approval.how})` : "no approval needed";
  return `Job ${numberOf(job)}: ${what} for ${job.requester.id}, ${approved}, ${tookMs} ms, ${end}`;
}
