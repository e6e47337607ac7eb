import { setTimeout as sleep } from "node:timers/promises";
import { newRoom, type Room } from "../agent/agent.ts";
import type { Reply, Session } from "../session/session.ts";
import type { Screen } from "../terminal/screen.ts";
import { helpText, readCommand } from "./commands.ts";

/** A model that is still thinking must not hold up the person who leaves. */
const LONGEST_STOP_MS = 5000;

/** Takes the person's lines to the agent, and the agent's work to the screen. */
export class Chat {
  readonly session: Session;
  readonly screen: Screen;
  /** The agent's last message, if a request waits for the person's answer. */
  waiting: string | undefined;
  hasFailed = false;
  #room = this.#newRoom();
  #openTurns = 0;
  #replies = 0;

  constructor(session: Session, screen: Screen) {
    this.session = session;
    this.screen = screen;
    session.onProgress(({ server, tool, message = "" }) => {
      const [activity, ...draft] = message.split("\n");
      if (this.isBusy) screen.busy(`${server}: ${activity || tool}`, draft.join(" ").trim());
    });
    for (const { name, error, warnings } of session.servers()) {
      if (error && name === "dust") this.hasFailed = true;
      for (const problem of error ? [error] : warnings) screen.failure(`${name}: ${problem}`);
    }
  }

  get isBusy(): boolean {
    return this.#openTurns > 0;
  }

  /** Resolves when the turn ends. Never rejects: a failure is shown, and the chat can go on. */
  async send(line: string): Promise<void> {
    const command = readCommand(line);
    if ("say" in command) return this.#say(command.say);
    if ("mistake" in command) return this.screen.markdown(command.mistake);
    if (command.run === "/help") return this.screen.markdown(helpText(this.session.isEmulated));
    await this.stopJobs();
    this.#room = this.#newRoom();
    this.screen.markdown("This is a new conversation.");
  }

  /** For a line that the person has not typed. */
  sendAloud(line: string): Promise<void> {
    this.screen.question(line);
    return this.send(line);
  }

  /** A Dust run would otherwise go on, and be billed, with nobody to read its answer. */
  async stopJobs(): Promise<void> {
    if (!this.isBusy && !this.waiting) return;
    await Promise.race([this.#say("stop"), sleep(LONGEST_STOP_MS, undefined, { ref: false })]);
  }

  async #say(text: string): Promise<void> {
    const { session, screen } = this;
    const repliesBefore = this.#replies;
    if (this.#openTurns++ === 0) screen.busy("Thinking");
    try {
      await session.say(text, this.#room);
      const isLastTurn = this.#openTurns === 1;
      if (isLastTurn && this.#replies === repliesBefore) screen.hint(`${session.agentName} said nothing.`);
    } catch (error) {
      this.hasFailed = true;
      screen.failure(error);
    }
    if (--this.#openTurns === 0) screen.idle();
  }

  #newRoom(): Room {
    return newRoom({ onReply: (reply) => this.#show(reply) });
  }

  #show({ text, attachments = [], mcpWaiting, mcpFailed }: Reply): void {
    const whole = [text, ...attachments.map(({ url }) => `Attached: ${url}`)].filter(Boolean).join("\n\n");
    this.#replies++;
    this.waiting = mcpWaiting && whole;
    if (mcpFailed) this.hasFailed = true;
    if (mcpWaiting) this.screen.request(this.session.agentName, whole);
    else this.screen.reply(this.session.agentName, whole);
  }
}
