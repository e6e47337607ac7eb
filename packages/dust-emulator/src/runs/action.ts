import { setTimeout as sleep } from "node:timers/promises";
import { storeFile } from "../files/store-file.ts";
import type { State } from "../state.ts";
import type { Run } from "./run.ts";
import type { OutputBlock, ToolCall } from "./turn.ts";

/** One tool call of a run. */
export class Action {
  readonly sId: string;
  readonly call: ToolCall;
  readonly server: string;
  readonly #run: Run;
  readonly #state: State;
  readonly #id: number;
  readonly #step: number;
  readonly #createdAt = Date.now();
  #result: { at: number; output: OutputBlock[]; files: object[] } | undefined;
  status = "running";

  /** Adds the action to the run, and announces it. */
  constructor(state: State, run: Run, call: ToolCall) {
    run.signal.throwIfAborted();
    ({ id: this.#id, sId: this.sId } = state.newIds("act_"));
    this.call = call;
    this.server = call.server ?? call.name;
    this.#run = run;
    this.#state = state;
    this.#step = run.step;
    run.actions.push(this);
    run.emit({ type: "tool_call_started", toolName: call.name });
    run.emit({ type: "tool_params", action: this });
  }

  async execute(): Promise<void> {
    const { progress, durationMs, output = [], files = [] } = this.call;
    this.status = "running";
    if (progress) {
      const data = { label: progress, output: { type: "text", text: progress } };
      const notification = { progress: 0, total: 1, progressToken: this.#id, data, _meta: { data } };
      this.#run.emit({ type: "tool_notification", action: this, notification });
    }
    if (durationMs) await sleep(durationMs, undefined, { signal: this.#run.signal });
    this.status = "succeeded";
    this.#result = { at: Date.now(), output, files: files.map((file) => this.#store(file)) };
    this.#run.emit({ type: "agent_action_success", action: this });
    this.#run.step = this.#step + 1;
  }

  #store({ title, contentType, content }: NonNullable<ToolCall["files"]>[number]): object {
    const { sId } = storeFile(this.#state, { title, contentType, content });
    return { fileId: sId, title, contentType, snippet: null };
  }

  toJSON(): object {
    const { name, inputs = {} } = this.call;
    return {
      id: this.#id,
      sId: this.sId,
      agentMessageId: this.#run.origin.id,
      createdAt: this.#createdAt,
      updatedAt: this.#result?.at ?? this.#createdAt,
      mcpServerId: `ims_${this.server}`,
      internalMCPServerName: this.server,
      toolName: name,
      functionCallName: `${this.server}__${name}`,
      functionCallId: `call_${this.#id}`,
      status: this.status,
      params: inputs,
      step: this.#step,
      executionDurationMs: this.#result ? this.#result.at - this.#createdAt : null,
      citationsAllocated: this.#result?.output.filter((block) => block.type === "resource").length ?? 0,
      output: this.#result?.output ?? null,
      generatedFiles: this.#result?.files ?? [],
      displayLabels: null,
    };
  }
}
