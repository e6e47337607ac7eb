import { toOutput } from "../conversations/messages.ts";
import type { WireAction } from "../conversations/wire.ts";
import { GeneratedFiles } from "../files/generated.ts";
import { Bibliography, type CitationStyle, type Reference } from "../text/citations.ts";
import { Renderer } from "../text/renderer.ts";
import { statusFor, toPause } from "./pauses.ts";
import type { Answer, Handover, Pause, Run, RunEvent } from "./types.ts";
import type { WireEvent } from "./wire-events.ts";

/** The answer as far as the events have told it. Turns each of Dust's events into ours. */
export class Draft {
  readonly handovers: Handover[] = [];
  readonly #run: Run;
  readonly #style: CitationStyle;
  readonly #bibliography: Bibliography;
  /** What the tools of the agent who is answering have found. */
  #references: Reference[] = [];
  #files: GeneratedFiles;
  #renderer: Renderer;
  #text = "";
  #toolRanSinceText = false;
  #endsInWord = false;

  constructor({ conversationId, messageId, url }: Run, style: CitationStyle) {
    this.#run = { conversationId, messageId, url };
    this.#style = style;
    this.#bibliography = new Bibliography(style);
    this.#files = new GeneratedFiles(conversationId);
    this.#renderer = new Renderer({ bibliography: this.#bibliography, files: this.#files });
  }

  apply(event: WireEvent): RunEvent[] {
    switch (event.type) {
      case "generation_tokens":
        if (event.classification === "chain_of_thought") return [{ type: "reasoning", text: event.text }];
        return event.classification === "tokens" ? this.#write(event.text) : [];
      case "tool_params":
        this.#toolRanSinceText = true;
        return [toolEvent("started", event.action, event.action.displayLabels?.running)];
      case "tool_notification": {
        const { _meta, data } = event.notification;
        return [toolEvent("progress", event.action, (_meta?.data ?? data)?.label)];
      }
      case "agent_action_success":
        this.#references.push(...event.action.output);
        this.#bibliography.learn(event.action.output);
        this.#files.learn(event.action.generatedFiles);
        return [toolEvent("finished", event.action, event.action.displayLabels?.done)];
      case "agent_message_success":
      case "agent_message_gracefully_stopped": {
        const earlier = { references: this.#references, files: this.#files.all };
        return this.#end({
          ...toOutput(event.message, this.#run.conversationId, this.#style, earlier),
          status: "succeeded",
        });
      }
      case "agent_generation_cancelled":
        return this.#end({ status: "cancelled" });
      case "agent_error":
      case "tool_error":
      case "user_message_error":
        return this.#end({ status: "failed", error: event.error });
      default: {
        const pause = toPause(event.type, event);
        return pause ? [{ type: "pause", pause }] : [];
      }
    }
  }

  /** Starts the text afresh for the last of the agents that `stored` shows to have taken over since. */
  handOver({ handovers = [], files }: Answer): RunEvent[] {
    const fresh = handovers.slice(this.handovers.length);
    const rest = this.#renderer.end();
    const closing = this.#append(this.#text || rest ? `${rest}\n\n` : "");
    this.handovers.push(...fresh);
    this.#references = [];
    this.#files = new GeneratedFiles(this.#run.conversationId, [...this.#files.all, ...files]);
    this.#renderer = new Renderer({ bibliography: this.#bibliography, files: this.#files });
    this.#text = "";
    this.#endsInWord = false;
    return [...closing, ...fresh.map((handover): RunEvent => ({ type: "handover", ...handover }))];
  }

  paused(pending: Pause[]): RunEvent[] {
    return this.#end({ status: statusFor(pending), pending });
  }

  /** Ends on the stored answer, and first gives the text that the events did not bring. */
  replaceWith(answer: Answer): RunEvent[] {
    const text = answer.text.startsWith(this.#text) ? answer.text.slice(this.#text.length) : "";
    const end: RunEvent = { type: "end", answer };
    return text ? [{ type: "text", text, citations: answer.citations }, end] : [end];
  }

  #write(tokens: string): RunEvent[] {
    // Dust streams the text before a tool and the text after it with nothing between them.
    const needsBreak = this.#toolRanSinceText && this.#endsInWord && /^\S/.test(tokens);
    this.#endsInWord = /\S/.test(tokens.slice(-1));
    this.#toolRanSinceText = false;
    return this.#append(this.#renderer.push(needsBreak ? `\n${tokens}` : tokens));
  }

  #append(text: string): RunEvent[] {
    this.#text += text;
    return text ? [{ type: "text", text, citations: this.#bibliography.citations }] : [];
  }

  /** Whatever `outcome` leaves out is taken from the draft. */
  #end(outcome: Pick<Answer, "status"> & Partial<Answer>): RunEvent[] {
    const rest = this.#append(this.#renderer.end());
    const soFar = {
      text: this.#text,
      citations: this.#bibliography.citations,
      files: this.#files.all,
      ...(this.handovers.length > 0 && { handovers: this.handovers }),
    };
    return [...rest, { type: "end", answer: { ...this.#run, ...soFar, pending: [], ...outcome } }];
  }
}

function toolEvent(phase: "started" | "progress" | "finished", action: WireAction, label?: string): RunEvent {
  return { type: "tool", phase, tool: action.toolName ?? action.functionCallName ?? "tool", label };
}
