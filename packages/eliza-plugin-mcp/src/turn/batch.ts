import type { CallOptions, Elicitation, ElicitResult } from "@dustbridge/mcp-core/hub";
import type { Call } from "../storage/records.ts";
import type { Performed } from "./perform.ts";

export interface OpenQuestion {
  call: Call;
  form: Elicitation;
  answer(result: ElicitResult): void;
}

/** The calls of one step. They outlive their turn while a server waits for a person's answer. */
export class Batch {
  readonly #aborter = new AbortController();
  readonly #questions = new Set<OpenQuestion>();
  readonly #declined = new Set<Call>();
  readonly #results: Promise<Performed[]>;
  #onQuestion = (): void => {};

  constructor(calls: readonly Call[], perform: (call: Call, options: CallOptions) => Promise<Performed>) {
    const { signal } = this.#aborter;
    this.#results = Promise.all(
      calls.map((call) =>
        perform(call, { signal, onElicit: (form, asking) => this.#ask(call, form, asking.signal) }),
      ),
    );
  }

  /** The oldest open question, or the results once every call has ended. */
  async next(): Promise<OpenQuestion | Performed[]> {
    const [question] = this.#questions;
    if (question) return question;
    const asked = new Promise<void>((resolve) => {
      this.#onQuestion = resolve;
    });
    return (await Promise.race([this.#results, asked])) ?? this.next();
  }

  /** Whether any question of this call went without a yes. */
  wasDeclined(call: Call): boolean {
    return this.#declined.has(call);
  }

  cancel(): void {
    for (const question of this.#questions) question.answer({ action: "cancel" });
    this.#aborter.abort();
  }

  #ask(call: Call, form: Elicitation, withdrawn: AbortSignal): Promise<ElicitResult> {
    return new Promise((resolve) => {
      const cancel = (): void => question.answer({ action: "cancel" });
      const question: OpenQuestion = {
        call,
        form,
        answer: (result) => {
          this.#questions.delete(question);
          if (result.action !== "accept") this.#declined.add(call);
          withdrawn.removeEventListener("abort", cancel);
          resolve(result);
        },
      };
      withdrawn.addEventListener("abort", cancel);
      this.#questions.add(question);
      this.#onQuestion();
    });
  }
}
