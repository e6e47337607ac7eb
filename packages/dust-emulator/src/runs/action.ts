import { setTimeout as sleep } from "node:timers/promises";
import type { FileStore, GeneratedFile } from "../files/file-store.ts";
import type { NewIds } from "../random.ts";
import type { Run } from "./run.ts";
import type { OutputBlock, ToolCall } from "./turn.ts";

export const WAITS_FOR_SUB_AGENT = "blocked_child_action_input_required";

/** One tool call of a run. */
export class Action {
  readonly sId: string;
  readonly call: ToolCall;
  readonly server: string;
  readonly #run: Run;
  readonly #files: FileStore;
  readonly #id: number;
  readonly #step: number;
  readonly #createdAt = Date.now();
  #result: { at: number; output: OutputBlock[]; files: GeneratedFile[] } | undefined;
  status = "running";
  /** Whether a sub-agent makes the call. The run then shows only that it waits for that agent. */
  isDelegated = false;

  /** Adds the action to the run, and announces it. */
  constructor({ newIds, files }: { newIds: NewIds; files: FileStore }, run: Run, call: ToolCall) {
    run.signal.throwIfAborted();
    ({ id: this.#id, sId: this.sId } = newIds("act_"));
    this.call = call;
    this.server = call.server ?? call.name;
    this.#run = run;
    this.#files = files;
    this.#step = run.step;
    run.actions.push(this);
    run.emit({ type: "tool_call_started", toolName: call.name });
    run.emit({ type: "tool_params", action: this });
  }

  async execute(): Promise<GeneratedFile[]> {
    const { progress, durationMs, output = [], files = [] } = this.call;
    this.status = "running";
    if (progress) {
      const data = { label: progress, output: { type: "text", text: progress } };
      const notification = { progress: 0, total: 1, progressToken: this.#id, data, _meta: { data } };
      this.#run.emit({ type: "tool_notification", action: this, notification });
    }
    if (durationMs) await sleep(durationMs, undefined, { signal: this.#run.signal });
    const generated = files.map((file) => this.#files.generate(file, this.#run.origin.conversationId));
    this.#finish("succeeded", output, generated);
    return generated;
  }

  /** The model reads the error as the tool's output, and the run goes on. */
  fail(message: string): void {
    this.#finish("errored", [{ type: "text", text: message }], []);
  }

  #finish(status: string, output: OutputBlock[], files: GeneratedFile[]): void {
    this.status = status;
    this.#result = { at: Date.now(), output, files };
    this.#run.emit({ type: "agent_action_success", action: this });
    this.#run.step = this.#step + 1;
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
      status: this.isDelegated && this.status.startsWith("blocked_") ? WAITS_FOR_SUB_AGENT : this.status,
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
